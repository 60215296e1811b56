import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { toastError } from "./toast";

function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      // Browsers offer no clipboard to a page on plain HTTP.
      toastError(new Error("The browser did not allow copying. Select the text and copy it by hand."));
    }
  };
  return (
    <Button
      variant="ghost"
      size="sm"
      icon={isCopied ? Check : Copy}
      aria-label={isCopied ? "Copied" : `Copy ${label}`}
      onClick={copy}
    />
  );
}

/** Text to be copied exactly: a command, an address, JSON. `shown` stands in for a secret. */
export function CodeBlock({ text, label, shown = text }: { text: string; label: string; shown?: string }): ReactNode {
  return (
    <div className="flex min-w-0 items-start rounded-lg border bg-sunken">
      <pre className="their-text min-w-0 flex-1 self-center py-2 pl-3 text-xs leading-5">{shown}</pre>
      <span className="p-1">
        <CopyButton text={text} label={label} />
      </span>
    </div>
  );
}
