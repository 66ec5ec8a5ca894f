import { useMemo, useState } from "preact/hooks";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button, IconButton } from "../widgets/Button";
import { flatten, folderTree, matching, missingFrom } from "./folderTree";

/** Rows drawn at a time, which keeps thousands of folders quick. */
const BATCH = 200;

type Props = { folders: T.Folder[]; chosen: string[]; onToggle: (name: string) => void };

export function FolderPicker({ folders, chosen, onToggle }: Props) {
  const [filter, setFilter] = useState("");
  const [opened, setOpened] = useState<string[]>([]);
  const [limit, setLimit] = useState(BATCH);
  // As it was at first, so that one which is unticked by mistake can be ticked again.
  const [missing] = useState(() => missingFrom(folders, chosen));
  const tree = useMemo(() => folderTree(folders), [folders]);
  const rows = useMemo(
    () => (filter ? matching(tree, filter) : flatten(tree, (node) => opened.includes(node.name))),
    [tree, filter, opened],
  );

  const toggleOpen = (name: string) =>
    setOpened(opened.includes(name) ? opened.filter((other) => other !== name) : [...opened, name]);

  return (
    // Enter here would submit the account form.
    <div
      class="folder-picker"
      onKeyDown={(event) =>
        event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
      }
    >
      <input
        type="text"
        name="folder-filter"
        aria-label={t("form-picker-filter")}
        placeholder={t("form-picker-filter-count", { count: folders.length })}
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <ul aria-label={t("form-picker")}>
        {missing.map((name) => (
          <li key={`missing ${name}`} aria-level={1}>
            <label class="tick" title={name}>
              <input
                type="checkbox"
                checked={chosen.includes(name)}
                onChange={() => onToggle(name)}
              />
              <bdi class="clip">{name}</bdi> <span class="missing">{t("form-picker-missing")}</span>
            </label>
          </li>
        ))}
        {rows.slice(0, limit).map(({ name, label, depth, selectable, children }) => (
          <li
            key={name}
            aria-level={depth + 1}
            style={{ marginLeft: `${Math.min(depth, 8) * 20}px` }}
          >
            {children.length > 0 && (
              <IconButton
                icon="expand"
                label={t("form-picker-children", { folder: name })}
                expanded={opened.includes(name)}
                onClick={() => toggleOpen(name)}
              />
            )}
            <label class="tick" title={name}>
              <input
                type="checkbox"
                disabled={!selectable}
                checked={chosen.includes(name)}
                onChange={() => onToggle(name)}
              />
              <bdi class="clip">{label}</bdi>
            </label>
          </li>
        ))}
        {rows.length === 0 && <li class="muted">{t("form-picker-no-match")}</li>}
        {rows.length > limit && (
          <li>
            <Button look="link" onClick={() => setLimit(limit + BATCH)}>
              {t("form-picker-more", { count: rows.length - limit })}
            </Button>
          </li>
        )}
      </ul>
    </div>
  );
}
