import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { LinesField, SelectField, TextField } from "../widgets/Field";
import { FolderPicker } from "./FolderPicker";
import type { Form } from "./form";
import { ProxyFields } from "./Proxy";

type Target = "folders" | "archive";

const ONLY: Record<T.Only, string> = { all: "All mail", primary: "Primary only (Gmail)" };

export function MoreOptions({ form }: { form: Form }) {
  const { draft } = form;
  const hasServer = draft.protocol !== "maildir";
  const source = hasServer ? "server" : "Maildir";
  const [picking, setPicking] = useState<{ target: Target; folders: T.Folder[] } | null>(null);

  function picker(
    target: Target,
    label: string,
    chosen: string[],
    onToggle: (name: string) => void,
  ) {
    const open = picking?.target === target;
    const list = () =>
      form.start("folders", bridge.listFolders(form.submission()), (folders) =>
        setPicking({ target, folders }),
      );
    return (
      <>
        <div>
          <Button look="link" expanded={open} onClick={open ? () => setPicking(null) : list}>
            {open ? `Hide the ${source}’s folders` : label}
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
    <details>
      <summary>Folders and more options</summary>
      <div class="card stack">
        <TextField label="Account name" placeholder="The address" {...form.bind("name")} />
        <LinesField
          label="Folders to watch"
          name="folders"
          placeholder="INBOX"
          hint="One a line. The first is the main folder."
          value={draft.folders}
          error={form.errorAt("folders")}
          onChange={(folders) => form.change({ folders })}
        />
        {picker("folders", `Choose folders from the ${source}`, draft.folders, toggleWatched)}
        <TextField
          label="Archive folder"
          placeholder={hasServer ? "The server’s own" : "Archive"}
          {...form.bind("archive_folder")}
        />
        {picker(
          "archive",
          `Choose the archive from the ${source}`,
          [draft.archive_folder],
          toggleArchive,
        )}
        <TextField
          label="A click on a message opens"
          placeholder="Your mail program"
          hint="Enter a webmail address, or leave it empty for your mail program."
          {...form.bind("webmail")}
        />
        {hasServer && <ServerOptions form={form} />}
      </div>
    </details>
  );
}

function ServerOptions({ form }: { form: Form }) {
  return (
    <>
      <SelectField
        label="Announce and count"
        name="only"
        options={ONLY}
        value={form.draft.only}
        error={form.errorAt("only")}
        onChange={(only) => form.change({ only })}
      />
      <TextField
        label="Poll interval in seconds"
        placeholder="60"
        hint="Used where the server has no push."
        {...form.bind("poll_interval")}
      />
      <TextField
        label="Pinned certificate (SHA-256)"
        placeholder="None"
        hint="With a pin, this account trusts that one certificate and no other."
        {...form.bind("pin")}
      />
      {form.draft.pin !== "" && (
        <div>
          <Button onClick={() => form.change({ pin: "" })}>Remove the pin</Button>
        </div>
      )}
      <ProxyFields form={form} />
    </>
  );
}
