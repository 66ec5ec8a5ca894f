import * as bridge from "../bridge";
import { moment } from "../lib/format";
import { useLoaded } from "../lib/task";
import type * as T from "../types";
import { CallButton } from "../widgets/Button";
import { ErrorNotice } from "../widgets/Notice";
import { Page, Section } from "../widgets/Page";
import { Backoff } from "./Backoff";
import { ChoiceSetting, SwitchSetting, TextSetting } from "./controls";
import { QuietHours } from "./QuietHours";
import { Rules } from "./Rules";
import { OnSaved } from "./setting";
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
  const { value: settings, error, set } = useLoaded(bridge.settings, snapshot.revision);
  return (
    <Page title="Settings" onBack={onBack}>
      <ErrorNotice title="The settings cannot be read" error={error} />
      {settings && (
        <OnSaved.Provider value={set}>
          <Notifications settings={settings} />
          <Section title="Quiet hours">
            <QuietHours stored={settings.quiet_hours} />
            <Snooze until={snapshot.snoozed_until} />
          </Section>
          <Section title="Rules">
            <SwitchSetting
              name="vip-only"
              label="Only tell me about VIPs"
              stored={settings.vip_only}
            />
            <Rules rules={settings.rules} />
          </Section>
          <Desktop settings={settings} revision={snapshot.revision} />
          <details>
            <summary>Advanced</summary>
            <Backoff settings={settings} />
          </details>
        </OnSaved.Provider>
      )}
    </Page>
  );
}

function Notifications({ settings }: { settings: T.Settings }) {
  const soundProblem = useLoaded(bridge.soundProblem).value;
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
      <SwitchSetting name="sound" label="Play a sound" hint={soundProblem} stored={settings.sound} />
      <TextSetting
        name="reminder"
        label="Minutes between reminders of unread mail"
        placeholder="No reminders"
        whenEmpty="off"
        stored={settings.reminder_minutes > 0 ? String(settings.reminder_minutes) : ""}
      />
      <div class="row">
        <CallButton call={bridge.testNotification} done="Sent">
          Send a test notification
        </CallButton>
      </div>
    </Section>
  );
}

function Snooze({ until }: { until: string | null }) {
  return (
    <div class="row divided">
      <CallButton call={() => bridge.snooze(until ? 0 : 60)}>
        {until ? "End snooze" : "Snooze for an hour"}
      </CallButton>
      <span class="muted" role="status">
        {until && `Snoozed until ${moment(until)}`}
      </span>
    </div>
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
      <TextSetting
        name="hook"
        label="Command to run for each new message"
        placeholder="None"
        hint="It gets POSTBELL_ACCOUNT, POSTBELL_FOLDER, POSTBELL_UID, POSTBELL_FROM, POSTBELL_FROM_ADDRESS and POSTBELL_SUBJECT."
        stored={settings.hook}
      />
      <div class="row divided">
        <CallButton call={bridge.quit}>Quit Postbell</CallButton>
        <span class="hint">Closing the window leaves the watching on.</span>
      </div>
    </Section>
  );
}
