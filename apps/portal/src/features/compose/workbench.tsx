import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { RotateCcw, Send, Workflow } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { Page, Panel } from "../../ui/page";
import { Empty } from "../../ui/states";
import { Tabs } from "../../ui/tabs";
import { Diagram } from "../diagram/diagram";
import { Summary } from "../loops/summary";
import { MandateWords } from "../mandates/words";
import { Editor, type EditorHandle } from "./editor";
import { Findings } from "./findings";
import { ProposeDialog } from "./propose-dialog";
import { Simulation } from "./simulation/simulation";
import { type Check, useCheck } from "./use-check";
import type { Draft } from "./use-draft";

const views = [
  { value: "steps", label: "What it does" },
  { value: "try", label: "Try it" },
] as const;

interface WorkbenchProps {
  title: string;
  text: string;
  draft: Draft;
  /** A notice, above the editor. */
  children?: ReactNode;
}

function whyNotYet({ file, findings, isCurrent }: Check): string | false {
  if (findings.some(({ severity }) => severity === "error")) return "Fix the problems under the editor first.";
  return !isCurrent ? "It is still being checked." : !file && "Write or paste a loop first.";
}

export function Workbench({ title, text, draft, children }: WorkbenchProps): ReactNode {
  const check = useCheck(text);
  const editor = useRef<EditorHandle>(null);
  const [asking, setAsking] = useState<"propose" | "discard">();
  const [restarts, setRestarts] = useState(0);
  const close = (): void => setAsking(undefined);
  const discard = (): void => {
    draft.discard();
    setRestarts(restarts + 1);
    close();
  };
  const actions = (
    <>
      <Button
        icon={RotateCcw}
        blocked={draft.text === null && "You have changed nothing yet."}
        onClick={() => setAsking("discard")}
      >
        Start over
      </Button>
      <Button variant="primary" icon={Send} blocked={whyNotYet(check)} onClick={() => setAsking("propose")}>
        Propose
      </Button>
    </>
  );
  return (
    <Page
      title={title}
      trail={[
        <Link key="compose" to="/compose">
          Compose
        </Link>,
      ]}
      subtitle={
        draft.isKept ? "Your draft is kept in this browser." : "This browser cannot keep your draft: do not reload."
      }
      actions={actions}
    >
      {children}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
        <div className="flex h-[70dvh] flex-col overflow-clip rounded-xl border xl:sticky xl:top-5 xl:h-[calc(100dvh-10.75rem)]">
          <Editor key={restarts} ref={editor} text={text} findings={check.findings} onChange={draft.save} />
          <Findings check={check} onChoose={(line) => editor.current?.goTo(line)} />
        </div>
        <Preview check={check} />
      </div>
      {asking === "propose" && check.file && (
        <ProposeDialog file={check.file} onProposed={draft.discard} onClose={close} />
      )}
      {asking === "discard" && (
        <FormDialog
          title="Discard this draft?"
          description="It has not been proposed, and cannot be brought back."
          submitLabel="Discard"
          variant="danger"
          onSubmit={discard}
          onClose={close}
        />
      )}
    </Page>
  );
}

function Preview({ check: { spec, isSpecOld, summary, suggested } }: { check: Check }): ReactNode {
  const { tab = "steps", ...subject } = useSearch({ from: "/shell/compose" });
  const navigate = useNavigate({ from: "/compose" });
  if (!spec) {
    return (
      <Panel flush>
        <Empty icon={Workflow} title="Its steps will be drawn here">
          As soon as the text is a sound loop, you can read it in plain words and try it out.
        </Empty>
      </Panel>
    );
  }
  return (
    <Tabs
      label="This draft"
      value={tab}
      choices={views}
      onChange={(view) =>
        navigate({ search: { ...subject, tab: view === "try" ? view : undefined }, replace: true, resetScroll: false })
      }
    >
      {isSpecOld && (
        <Notice
          tone="warn"
          role="status"
          title={tab === "try" ? "It cannot be tried yet" : "This shows an earlier draft"}
        >
          Fix the problems under the editor first.
        </Notice>
      )}
      {tab === "try" ? (
        // It stays mounted, so that the choices made so far outlast a half-typed line.
        <div hidden={isSpecOld}>
          <Simulation spec={spec} mandate={suggested} />
        </div>
      ) : (
        <>
          <Panel flush>
            <Diagram spec={spec} />
          </Panel>
          {summary && (
            <Panel title="Summary" description="What its owner will read before approving.">
              <Summary loop={{ summary }} />
            </Panel>
          )}
          {suggested && (
            <Panel
              title="Suggested mandate"
              description="It has no force until the owner sets it. A case that you try here runs under it."
            >
              <MandateWords mandate={suggested} />
            </Panel>
          )}
        </>
      )}
    </Tabs>
  );
}
