import { useState } from "preact/hooks";
import * as bridge from "../bridge";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { LinesField, SelectField, TextField } from "../widgets/Field";
import { fitted, hasFolders, isLocal } from "./draft";
import { FolderPicker } from "./FolderPicker";
import type { Form } from "./form";
import { ProxyFields } from "./Proxy";

type Target = "folders" | "archive";

const ONLY = { all: "All mail", people: "People only" };
const ONLY_ON_IMAP: Record<T.Only, string> = { ...ONLY, primary: "Primary only (Gmail)" };

export function MoreOptions({ form }: { form: Form }) {
  const { draft } = form;
  return (
    <details>
      <summary>{hasFolders(draft) ? "Folders and more options" : "More options"}</summary>
      <div class="card stack">
        <TextField label="Account name" placeholder="The address" {...form.bind("name")} />
        {hasFolders(draft) && <Folders key={draft.protocol} form={form} />}
        <TextField
          label="A click on a message opens"
          placeholder="Your mail program"
          hint="Enter a webmail address, or leave it empty for your mail program. To open the very message, the address may hold {message_id}, {uid}, {folder}, {address} and {subject}."
          {...form.bind("webmail")}
        />
        <SelectField<string>
          label="Announce"
          name="only"
          hint="“People only” mutes mailing lists and bulk mail, but never a sign-in code or a VIP."
          options={draft.protocol === "imap" ? ONLY_ON_IMAP : ONLY}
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
      form.connect((submission) =>
        form.start("folders", bridge.listFolders(submission), (folders) =>
          setPicking({ target, folders }),
        ),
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
    <>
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
    </>
  );
}

function ServerOptions({ form }: { form: Form }) {
  const { protocol } = form.draft;
  return (
    <>
      <TextField
        label="Poll interval in seconds"
        placeholder={protocol === "graph" ? "30" : "60"}
        hint={protocol === "imap" && "Used where the server has no push."}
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
    </>
  );
}
