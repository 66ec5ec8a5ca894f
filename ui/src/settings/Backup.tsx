import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as bridge from "../bridge";
import { useTask } from "../lib/state/task";
import { t } from "../lib/text/language";
import type * as T from "../types";
import { Button } from "../widgets/Button";
import { ErrorNotice, Notice } from "../widgets/Notice";
import { Section } from "../widgets/Page";
import { isEmpty, LeftToDo, RestoreDialog } from "./Restoration";
import { inTurn } from "./saving";

/** No backup is this large, and a video that was chosen by mistake must not be read into memory. */
const LARGEST_FILE_MB = 4;

type Outcome =
  | { is: "written"; path: string }
  | { is: "too-large" }
  | { is: "planned"; file: number[]; restoration: T.Restoration }
  | { is: "finished"; restoration: T.Restoration };

export function Backup() {
  const chooser = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [isRestoring, setRestoring] = useState(false);
  const task = useTask();
  const buttons = useRef<HTMLDivElement>(null);

  // The section is near the end of the page, where its news would appear below the edge.
  useLayoutEffect(() => {
    buttons.current?.parentElement?.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  }, [outcome, task.error]);

  function backUp() {
    setRestoring(false);
    setOutcome(null);
    task.run(inTurn(bridge.backUp), (path) => setOutcome({ is: "written", path }));
  }

  function onChosen(input: HTMLInputElement) {
    const chosen = input.files?.[0];
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
    if (!chosen) return;
    setRestoring(true);
    setOutcome(null);
    task.run(plan(chosen), setOutcome);
  }

  function restore(file: number[]) {
    task.run(
      inTurn(() => bridge.restore(file)),
      (restoration) => setOutcome({ is: "finished", restoration }),
    );
  }

  return (
    <Section title={t("settings-backup-title")}>
      <p class="hint">{t("settings-backup-hint")}</p>
      <div ref={buttons} class="row">
        <Button busy={task.busy} onClick={backUp}>
          {t("settings-backup-write")}
        </Button>
        <Button busy={task.busy} onClick={() => chooser.current?.click()}>
          {t("settings-backup-restore")}
        </Button>
        <input
          ref={chooser}
          type="file"
          name="backup"
          hidden
          onChange={(event) => onChosen(event.currentTarget)}
        />
      </div>
      <ErrorNotice
        title={isRestoring ? t("settings-backup-not-restored") : t("settings-backup-not-written")}
        error={task.error}
      />
      {outcome?.is === "planned" ? (
        <RestoreDialog
          plan={outcome.restoration}
          onAgree={() => restore(outcome.file)}
          onClosed={() => setOutcome((latest) => (latest === outcome ? null : latest))}
        />
      ) : (
        outcome && <Report outcome={outcome} />
      )}
    </Section>
  );
}

async function plan(chosen: File): Promise<Outcome> {
  if (chosen.size > LARGEST_FILE_MB * 1024 * 1024) return { is: "too-large" };
  const file = [...new Uint8Array(await chosen.arrayBuffer())];
  const restoration = await inTurn(() => bridge.planRestore(file));
  return isEmpty(restoration)
    ? { is: "finished", restoration }
    : { is: "planned", file, restoration };
}

function Report({ outcome }: { outcome: Exclude<Outcome, { is: "planned" }> }) {
  switch (outcome.is) {
    case "written":
      return (
        <Notice title={t("settings-backup-written")}>
          <code class="copyable">{outcome.path}</code>
        </Notice>
      );
    case "too-large":
      return (
        <Notice tone="danger" title={t("settings-backup-not-restored")}>
          <p>{t("settings-backup-too-large", { megabytes: LARGEST_FILE_MB })}</p>
        </Notice>
      );
    case "finished":
      return (
        <Notice
          title={
            isEmpty(outcome.restoration)
              ? t("settings-backup-nothing-to-add")
              : t("settings-backup-restored")
          }
        >
          <LeftToDo restoration={outcome.restoration} />
        </Notice>
      );
  }
}
