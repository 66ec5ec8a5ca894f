import type * as T from "../types";
import { Link } from "../widgets/Button";
import { Notice } from "../widgets/Notice";

export function Advice({ advice }: { advice: T.Advice }) {
  return (
    <Notice title={advice.provider}>
      <p>{advice.text}</p>
      {advice.link && <Link url={advice.link}>Open {advice.provider}’s page</Link>}
    </Notice>
  );
}
