import * as bridge from "../bridge";
import { saveEverything } from "../lib/closing";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { ErrorNotice } from "../widgets/Notice";
import { Page, Section } from "../widgets/Page";
import { Accounts } from "./Accounts";
import { Backoff } from "./Backoff";
import { ChoiceSetting, MinutesSetting, SwitchSetting, TextSetting } from "./controls";
import { NewRule } from "./NewRule";
import { PopupButtons } from "./PopupButtons";
import { QuietHours } from "./QuietHours";
import { Rules } from "./Rules";
import { inTurn, OnSaved } from "./saving";
import { Snooze } from "./Snooze";
import { StartAtLogIn } from "./StartAtLogIn";

const PRIVACY: Record<T.Privacy, string> = {
  everything: "Everything",
  sender: "The sender only",
  count: "A count only",
};
const BADGE: Record<T.Badge, string> = {
  unread: "All unread mail",
  new: "What came since I last looked",
};

export function SettingsPage({ snapshot, onBack }: { snapshot: T.Snapshot; onBack: () => void }) {
  const {
    value: settings,
    error,
    set,
  } = useLoaded(() => inTurn(bridge.settings), snapshot.revision);
  // The page waits for this hint, which would otherwise push the controls down a moment later.
  const sound = useLoaded(async () => ({
    problem: await bridge.soundProblem().catch(() => null),
  })).value;
  return (
    <Page title="Settings" onBack={onBack}>
      <ErrorNotice title="The settings cannot be read" error={error} />
      {settings && sound && (
        <OnSaved.Provider value={set}>
          <div class="settings" onMouseDown={({ currentTarget }) => keepScrolled(currentTarget)}>
            <Notifications settings={settings} soundProblem={sound.problem} />
            <Section title="Snooze">
              <Snooze until={snapshot.snoozed_until} />
            </Section>
            <Section title="Quiet hours">
              <p class="hint">
                VIPs come through, and the rest comes as one digest at the end. The days are those
                on which the quiet starts.
              </p>
              <QuietHours stored={settings.quiet_hours} />
            </Section>
            <Section title="Rules">
              <SwitchSetting
                name="vip-only"
                label="Only tell me about VIPs"
                stored={settings.vip_only}
              />
              <NewRule accounts={snapshot.accounts} />
              <Rules rules={settings.rules} />
            </Section>
            <Accounts settings={settings} accounts={snapshot.accounts} />
            <Desktop settings={settings} revision={snapshot.revision} />
            <details>
              <summary>Advanced</summary>
              <Backoff settings={settings} />
            </details>
          </div>
        </OnSaved.Provider>
      )}
    </Page>
  );
}

/** If a click made the page shorter near its end, it would scroll back under the pointer. */
function keepScrolled(content: HTMLElement) {
  const main = content.parentElement;
  if (!main) return;
  const padding = parseFloat(getComputedStyle(main).paddingBottom);
  const inView = main.getBoundingClientRect().bottom - content.getBoundingClientRect().top;
  content.style.minHeight = `${inView - padding}px`;
}

function Notifications({
  settings,
  soundProblem,
}: {
  settings: T.Settings;
  soundProblem: string | null;
}) {
  return (
    <Section title="Notifications">
      <ChoiceSetting
        name="privacy"
        label="Notifications and the tray menu show"
        options={PRIVACY}
        stored={settings.privacy}
      />
      <SwitchSetting
        name="preview"
        label="Preview the first lines"
        hint="Only where everything is shown. Previews are never stored."
        stored={settings.preview}
      />
      <SwitchSetting
        name="sound"
        label="Play a sound"
        hint={soundProblem}
        stored={settings.sound}
      />
      <PopupButtons stored={settings.buttons} />
      <MinutesSetting
        name="batch"
        label="Gather new mail into one summary every so many minutes"
        placeholder="Tell me at once"
        hint="VIPs and sign-in codes still come at once."
        stored={settings.batch_minutes}
      />
      <MinutesSetting
        name="reminder"
        label="Minutes between reminders of unread mail"
        placeholder="No reminders"
        hint="Muted mail causes none."
        stored={settings.reminder_minutes}
      />
      <div class="row">
        <CallButton call={bridge.testNotification} done="Sent">
          Send a test notification
        </CallButton>
      </div>
    </Section>
  );
}

function Desktop({ settings, revision }: { settings: T.Settings; revision: number }) {
  return (
    <Section title="Desktop">
      <StartAtLogIn revision={revision} />
      <ChoiceSetting
        name="badge"
        label="The tray’s number counts"
        options={BADGE}
        stored={settings.badge}
      />
      <SwitchSetting name="count-muted" label="Count muted mail" stored={settings.count_muted} />
      <TextSetting
        name="hook"
        label="Command to run for each new message"
        placeholder="None"
        hint="It gets POSTBELL_ACCOUNT, POSTBELL_FOLDER, POSTBELL_UID, POSTBELL_FROM, POSTBELL_FROM_ADDRESS and POSTBELL_SUBJECT."
        stored={settings.hook}
      />
      <div class="row divided">
        <CallButton call={() => saveEverything().then(bridge.quit)}>Quit Postbell</CallButton>
        <span class="hint">Closing the window leaves the watching on.</span>
      </div>
    </Section>
  );
}
