import ts from "typescript";
import { isLikeSentence, placeOf, type Scan, type Sources } from "./sources.ts";

/** Attributes and properties whose value is read by people. */
const SHOWN = /^(aria-(label|description|valuetext)|alt|done|hint|label|placeholder|refusal|subtitle|title|words)$/;
/** Those whose value is for the browser, though it may have spaces. */
const UNSEEN = /^(class|className|style|d|name|key|content|transform|viewBox|aria-keyshortcuts)$/;
const SELECTING = /^(querySelector|querySelectorAll|closest|matches|matchMedia)$/;

/** Reads the window's TypeScript. */
export function scanPage(sources: Sources): Scan {
  const scan: Scan = { uses: [], escapes: [] };
  for (const [path, source] of Object.entries(sources)) {
    const visit = (node: ts.Node) => {
      const at = () => placeOf(path, source, node.getStart());
      if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
      if (ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText())) {
        const [id, given] = node.arguments;
        const variables = given ? keysOf(given) : [];
        scan.uses.push({ at: at(), id: id && ts.isStringLiteral(id) ? id.text : `(${id?.getText()})`, variables });
        if (!ts.findAncestor(node, ts.isFunctionLike)) {
          scan.escapes.push({ at: at(), text: `${node.getText()} before the language is known` });
        }
      }
      const text = textOf(node);
      if (text !== undefined && escapes(node, text)) scan.escapes.push({ at: at(), text });
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  }
  return scan;
}

/** Of an object that is written out, either here or under its name in a block around. */
function keysOf(node: ts.Expression): string[] {
  if (ts.isObjectLiteralExpression(node))
    return node.properties.map((property) => (property.name ?? property).getText());
  for (let block = node.parent; !ts.isSourceFile(block); block = block.parent) {
    const statements = ts.isBlock(block) ? block.statements.filter(ts.isVariableStatement) : [];
    const declarations = statements.flatMap(({ declarationList }) => [...declarationList.declarations]);
    const value = declarations.find(({ name }) => name.getText() === node.getText())?.initializer;
    if (value) return keysOf(value);
  }
  return [];
}

function textOf(node: ts.Node): string | undefined {
  if (ts.isJsxText(node)) return node.text.trim().replace(/\s+/g, " ");
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("{}");
}

function escapes(node: ts.Node, text: string): boolean {
  if (!/\p{L}/u.test(text)) return false;
  if (ts.isJsxText(node)) return true;
  const { parent } = outermost(node);
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  const name = ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent) ? parent.name.getText() : "";
  if (SHOWN.test(name)) return true;
  if (UNSEEN.test(name) || isCompared(node) || isSelector(parent, text)) return false;
  // A table of labels may hold single words.
  return isLikeSentence(text) || /^\p{Lu}\p{Ll}+$/u.test(text);
}

/** The largest expression whose value may be this one's. */
function outermost(node: ts.Node): ts.Node {
  const { parent } = node;
  const passesOn =
    ts.isJsxExpression(parent) ||
    ts.isParenthesizedExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && ["&&", "||", "??", "+"].includes(parent.operatorToken.getText()));
  return passesOn ? outermost(parent) : node;
}

const isCompared = ({ parent }: ts.Node) =>
  ts.isCaseClause(parent) || (ts.isBinaryExpression(parent) && /^[!=]==$/.test(parent.operatorToken.getText()));

function isSelector(parent: ts.Node, text: string): boolean {
  const method = ts.isCallExpression(parent) ? parent.expression.getText().split(".").at(-1) : "";
  return SELECTING.test(method ?? "") || /^([.[][a-z]|(button|input), )/.test(text);
}
