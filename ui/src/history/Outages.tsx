import { exactLength, exactMoment } from "../lib/format";
import { STATE_WORDS } from "../lib/words";
import { outagesOf, type Stretch } from "./stretches";

export function Outages({ stretches }: { stretches: Stretch[] }) {
  const newestFirst = outagesOf(stretches).reverse();
  if (newestFirst.length === 0) return <p class="muted">There was none in the last 24 hours.</p>;
  return (
    // The keyboard can scroll the list only if it can reach it.
    <div class="outages" role="group" aria-label="Outages, newest first" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Start</th>
            <th>End</th>
            <th>Length</th>
            <th>Then</th>
          </tr>
        </thead>
        <tbody>
          {newestFirst.map(({ from, to, isOlder, next }) => (
            <tr key={isOlder ? "older" : from}>
              <td>
                {isOlder && "Before "}
                {exactMoment(from)}
              </td>
              <td>{next ? exactMoment(to) : "Not over yet"}</td>
              <td>
                {isOlder && "Over "}
                {exactLength(to - from)}
              </td>
              <td>{next && STATE_WORDS[next]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
