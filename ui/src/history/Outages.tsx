import { exactLength, exactMoment } from "../lib/text/format";
import { t } from "../lib/text/language";
import { STATE_WORDS } from "../lib/text/words";
import { outagesOf, type Stretch } from "./stretches";

export function Outages({ stretches }: { stretches: Stretch[] }) {
  const newestFirst = outagesOf(stretches).reverse();
  if (newestFirst.length === 0) return <p class="muted">{t("history-no-outages")}</p>;
  return (
    // The keyboard can scroll the list only if it can reach it.
    <div class="outages" role="group" aria-label={t("history-outages-label")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t("history-column-start")}</th>
            <th>{t("history-column-end")}</th>
            <th>{t("history-column-length")}</th>
            <th>{t("history-column-then")}</th>
          </tr>
        </thead>
        <tbody>
          {newestFirst.map(({ from, to, isOlder, next }) => (
            <tr key={isOlder ? "older" : from}>
              <td>
                {isOlder ? t("history-before", { time: exactMoment(from) }) : exactMoment(from)}
              </td>
              <td>{next ? exactMoment(to) : t("history-not-over")}</td>
              <td>
                {isOlder
                  ? t("history-longer-than", { length: exactLength(to - from) })
                  : exactLength(to - from)}
              </td>
              <td>{next && STATE_WORDS[next]()}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
