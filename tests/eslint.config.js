import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config({ ignores: ["fixtures/import"] }, js.configs.recommended, {
  files: ["**/*.ts"],
  extends: [ts.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
});
