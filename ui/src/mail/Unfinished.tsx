import type * as T from "../types";
import { Failures } from "./Failures";
import { Waiting } from "./Waiting";

/** Actions that still wait, or have failed. It is under every page. */
export function Unfinished({ snapshot }: { snapshot: T.Snapshot }) {
  return (
    <footer class="unfinished">
      <Waiting snapshot={snapshot} />
      <Failures />
    </footer>
  );
}
