import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

const KEYS: [words: string, ...keys: string[]][] = [
  ["Next or previous message", "j", "k"],
  ["Read it here", "Enter", "o"],
  ["Back to the list", "u"],
  ["Mark as read", "Shift+I"],
  ["Mark as unread", "Shift+U"],
  ["Archive", "e"],
  ["Move to bin", "#"],
  ["Junk", "!"],
  ["Star, or remove the star", "s"],
  ["Copy its code", "c"],
  ["Undo", "z"],
  ["Filter the list", "/"],
  ["Show this sheet", "?"],
  ["Close the window", "Ctrl+W"],
  ["Quit Postbell", "Ctrl+Q"],
];

export function HelpSheet({ onClosed }: { onClosed: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClosed={onClosed}>
      {(close) => (
        <>
          <dl class="keys">
            {KEYS.map(([words, ...keys]) => (
              <div key={words}>
                <dt class="grow">{words}</dt>
                {keys.map((key) => (
                  <dd key={key}>
                    <kbd>{key}</kbd>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
          <div class="row end">
            <Button onClick={close}>Close</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
