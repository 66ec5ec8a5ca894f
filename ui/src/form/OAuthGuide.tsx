import type * as T from "../types";
import { Link } from "../widgets/Button";

const PERMISSIONS: Partial<Record<T.Protocol, string>> = {
  imap: "IMAP.AccessAsUser.All",
  pop3: "POP.AccessAsUser.All",
  graph: "Mail.ReadWrite",
};

const guidesFor = (protocol: T.Protocol) => ({
  google: {
    site: "the Google Cloud console",
    url: "https://console.cloud.google.com/apis/credentials",
    steps: [
      "Create a project and enable the Gmail API.",
      "Set up its consent screen with the scope https://mail.google.com/ and add yourself as a test user.",
      "Create an OAuth client of the type “Desktop app”, and enter its id and secret below.",
      "Publish the project, or Google ends each sign-in after 7 days.",
    ],
  },
  microsoft: {
    site: "the Microsoft Entra admin centre",
    url: "https://entra.microsoft.com/",
    steps: [
      "Create an app registration. For Outlook.com, choose an account type that includes personal accounts.",
      "Add the platform “Mobile and desktop applications” with the redirect http://localhost. Create no secret.",
      `Add the delegated Microsoft Graph permissions ${PERMISSIONS[protocol]} and offline_access.`,
      "Enter the application (client) id below.",
    ],
  },
});

type Props = { provider: "google" | "microsoft"; protocol: T.Protocol };

export function OAuthGuide({ provider, protocol }: Props) {
  const { site, url, steps } = guidesFor(protocol)[provider];
  return (
    <details class="guide">
      <summary>How to register a client</summary>
      <ol>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Link url={url}>Open {site}</Link>
    </details>
  );
}
