import { Fragment } from "preact";
import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { LinesField, TextField } from "../widgets/Field";
import { isLocal } from "./draft";
import { FolderPicker } from "./FolderPicker";
import type { Form } from "./form";

/** A field for a folder that an action moves mail to. */
type Destination = {
  name: "archive_folder" | "trash_folder" | "junk_folder";
  label: string;
  placeholder: string;
  choose: string;
};

type Target = "folders" | Destination["name"];

/** The name of a directory, which is the same in every language. */
const MAILDIR_ARCHIVE = "Archive";

function destinations(hasServer: boolean): Destination[] {
  const usual = hasServer ? t("form-folder-of-server") : t("form-folder-by-name");
  return [
    {
      name: "archive_folder",
      label: t("form-archive"),
      placeholder: hasServer ? usual : MAILDIR_ARCHIVE,
      choose: hasServer ? t("form-archive-from-server") : t("form-archive-from-maildir"),
    },
    {
      name: "trash_folder",
      label: t("form-trash"),
      placeholder: usual,
      choose: hasServer ? t("form-trash-from-server") : t("form-trash-from-maildir"),
    },
    {
      name: "junk_folder",
      label: t("form-junk"),
      placeholder: usual,
      choose: hasServer ? t("form-junk-from-server") : t("form-junk-from-maildir"),
    },
  ];
}

/** The folders that are watched, and those that mail is moved to. */
export function Folders({ form }: { form: Form }) {
  const { draft } = form;
  const hasServer = !isLocal(draft);
  const hide = hasServer ? t("form-hide-server-folders") : t("form-hide-maildir-folders");
  const [picking, setPicking] = useState<{ target: Target; folders: T.Folder[] } | null>(null);

  function picker(
    target: Target,
    label: string,
    chosen: string[],
    onToggle: (name: string) => void,
  ) {
    const open = picking?.target === target;
    const list = () =>
      form.connect((submission) =>
        form.start("folders", bridge.listFolders(submission), (folders) =>
          setPicking({ target, folders }),
        ),
      );
    return (
      <>
        <div>
          <Button look="link" expanded={open} onClick={open ? () => setPicking(null) : list}>
            {open ? hide : label}
          </Button>
        </div>
        {open && <FolderPicker folders={picking.folders} chosen={chosen} onToggle={onToggle} />}
      </>
    );
  }

  function toggleWatched(name: string) {
    const others = draft.folders.filter((line) => line !== name && line !== "");
    form.change({ folders: draft.folders.includes(name) ? others : [...others, name] });
  }

  return (
    <>
      <LinesField
        label={t("form-folders")}
        name="folders"
        placeholder="INBOX"
        hint={t("form-folders-hint")}
        value={draft.folders}
        error={form.errorAt("folders")}
        onChange={(folders) => form.change({ folders })}
      />
      {picker(
        "folders",
        hasServer ? t("form-folders-from-server") : t("form-folders-from-maildir"),
        draft.folders,
        toggleWatched,
      )}
      {destinations(hasServer).map(({ name, label, placeholder, choose }) => (
        <Fragment key={name}>
          <TextField label={label} placeholder={placeholder} {...form.bind(name)} />
          {picker(name, choose, [draft[name]], (folder) =>
            form.change({ [name]: folder === draft[name] ? "" : folder }),
          )}
        </Fragment>
      ))}
    </>
  );
}
