import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { LinesField, SelectField, TextField } from "../widgets/Field";
import { fitted, hasFolders, isLocal } from "./draft";
import { FolderPicker } from "./FolderPicker";
import type { Form } from "./form";
import { ProxyFields } from "./Proxy";

type Target = "folders" | "archive";

/** The name of a directory, which is the same in every language. */
const MAILDIR_ARCHIVE = "Archive";

const onlyChoices = () => ({ all: t("form-only-all"), people: t("form-only-people") });
const onlyChoicesOnImap = (): Record<T.Only, string> => ({
  ...onlyChoices(),
  primary: t("form-only-primary"),
});

export function MoreOptions({ form }: { form: Form }) {
  const { draft } = form;
  return (
    <details>
      <summary>{hasFolders(draft) ? t("form-folders-and-more") : t("form-more")}</summary>
      <div class="card stack">
        <TextField
          label={t("form-name")}
          placeholder={t("form-same-as-address")}
          {...form.bind("name")}
        />
        {hasFolders(draft) && <Folders key={draft.protocol} form={form} />}
        <TextField
          label={t("form-webmail")}
          placeholder={t("form-webmail-none")}
          hint={t("form-webmail-hint", {
            message_id: "{message_id}",
            uid: "{uid}",
            folder: "{folder}",
            address: "{address}",
            subject: "{subject}",
          })}
          {...form.bind("webmail")}
        />
        <SelectField<string>
          label={t("form-only")}
          name="only"
          hint={t("form-only-hint")}
          options={draft.protocol === "imap" ? onlyChoicesOnImap() : onlyChoices()}
          value={fitted(draft).only}
          error={form.errorAt("only")}
          onChange={(only) => form.change({ only: only as T.Only })}
        />
        {!isLocal(draft) && <ServerOptions form={form} />}
      </div>
    </details>
  );
}

function Folders({ form }: { form: Form }) {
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

  const toggleArchive = (name: string) =>
    form.change({ archive_folder: name === draft.archive_folder ? "" : name });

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
      <TextField
        label={t("form-archive")}
        placeholder={hasServer ? t("form-archive-default") : MAILDIR_ARCHIVE}
        {...form.bind("archive_folder")}
      />
      {picker(
        "archive",
        hasServer ? t("form-archive-from-server") : t("form-archive-from-maildir"),
        [draft.archive_folder],
        toggleArchive,
      )}
    </>
  );
}

function ServerOptions({ form }: { form: Form }) {
  const { protocol } = form.draft;
  return (
    <>
      <TextField
        label={t("form-poll")}
        placeholder={protocol === "graph" ? "30" : "60"}
        hint={protocol === "imap" && t("form-poll-hint")}
        {...form.bind("poll_interval")}
      />
      {protocol !== "graph" && <Pin form={form} />}
      <ProxyFields form={form} />
    </>
  );
}

function Pin({ form }: { form: Form }) {
  return (
    <>
      <TextField
        label={t("form-pin")}
        placeholder={t("form-pin-none")}
        hint={t("form-pin-hint")}
        {...form.bind("pin")}
      />
      {form.draft.pin !== "" && (
        <div>
          <Button onClick={() => form.change({ pin: "" })}>{t("form-pin-remove")}</Button>
        </div>
      )}
    </>
  );
}
