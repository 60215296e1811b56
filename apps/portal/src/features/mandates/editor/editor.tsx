import { actionUses, describeMandate, type LoopView, type MandateView, mandateLimits } from "@loopgate/spec";
import { useNavigate } from "@tanstack/react-router";
import { Plus, ShieldPlus } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { codeOf } from "../../../api/errors";
import { useChange } from "../../../api/queries";
import { Button, buttonClass } from "../../../ui/button";
import { Choices } from "../../../ui/choices";
import { FormDialog } from "../../../ui/dialog";
import { Menu, MenuItem } from "../../../ui/menu";
import { ErrorNotice, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/page";
import { toast } from "../../../ui/toast";
import { withoutMandate } from "../offer";
import { describeTrial, MandateWords, wordsOf } from "../words";
import { type KnownAction, outlineOf } from "./actions";
import { AllowanceCard, editing } from "./allowance";
import { type Form, readForm } from "./form";
import { Reach } from "./reach";
import { Remarks } from "./rows";
import { TrialPanel, useTrial } from "./trial";

const otherwises = [
  { value: "ask", label: "Waits for the owner", hint: "A card asks, and says why." },
  { value: "refuse", label: "Is refused", hint: "Its step fails, and nothing is sent." },
] as const;

interface EditorProps {
  loop: LoopView;
  current: MandateView;
  actions: Map<string, KnownAction>;
  start(): Form;
  /** The card that the reader came from, and goes back to. */
  cardId: string | undefined;
  onReload(): void;
  /** Says what the fields were filled from. */
  children: ReactNode;
}

export function Editor({ loop, current, actions, start, cardId, onReload, children }: EditorProps): ReactNode {
  const { loop_id } = loop;
  const navigate = useNavigate();
  const [form, setForm] = useState(start);
  const [marksBlanks, setMarksBlanks] = useState(false);
  const mandate = readForm(form);
  const trial = useTrial(loop_id, mandate);
  const leave = (): Promise<void> =>
    cardId
      ? navigate({ to: "/cards/$card_id", params: { card_id: cardId } })
      : navigate({ to: "/loops/$loop_id", params: { loop_id } });
  const put = useChange("put_mandate", {
    onSuccess(): void {
      toast(cardId ? "The mandate is saved. This card still needs its answer." : "The mandate is saved.");
      void leave();
    },
  });
  const save = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    flushSync(() => setMarksBlanks(true));
    if (mandate) put.mutate({ ...mandate, loop_id, replaces: current.set_at });
    else event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  };
  const setAllow = (allow: Form["allow"]): void => setForm({ ...form, allow });
  const text = mandate && describeMandate(mandate);
  const unfinished =
    form.starters.length === 0 ? "Tick who may start it by hand." : "Fill in the blanks to read it back.";
  const used = actionUses(loop.spec).flatMap(
    ({ action, connection }) => connection ?? actions.get(action)?.view.connection ?? [],
  );

  return (
    <form
      onSubmit={save}
      noValidate
      className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-x-6"
    >
      <div className="grid grid-cols-1 gap-4">
        {children}
        {form.allow.map((row, index) => (
          <AllowanceCard
            key={row.key}
            {...editing(form.allow, row, setAllow)}
            known={actions.get(row.action)}
            marksBlanks={marksBlanks}
            remarks={trial.remarks.flatMap(({ path, ...remark }) => {
              const [before, within] = path.split(`allow[${index}]`);
              return before === "" && within !== undefined ? { ...remark, path: within } : [];
            })}
          />
        ))}
        {actions.size > 0 && form.allow.length < mandateLimits.allowances && (
          <AddAllowance
            actions={actions}
            isFirst={form.allow.length === 0}
            onAdd={(known) => setAllow([...form.allow, ...outlineOf(known).slice(0, 1)])}
          />
        )}
        <Choices
          label="Any other change"
          choices={otherwises}
          value={form.otherwise}
          onChange={(otherwise) => setForm({ ...form, otherwise })}
          className="sm:grid-cols-2"
        />
        <Reach form={form} used={[...new Set(used)]} onChange={setForm} />
        <Remarks remarks={trial.remarks.filter(({ path }) => !path.startsWith("allow["))} />
      </div>

      <div className="grid grid-cols-1 gap-4 lg:sticky lg:top-5">
        <Panel title="In words" className="bg-sunken">
          {mandate ? <MandateWords mandate={mandate} /> : <p className="text-muted text-sm">{unfinished}</p>}
          {current.mandate && text !== current.text && (
            <p className="wrap-anywhere border-t pt-3 text-muted text-sm">
              <span className="font-medium">In force now:</span> {current.text}
            </p>
          )}
        </Panel>
        <TrialPanel trial={trial} />
        {current.mandate && <RemoveMandate loop={loop} onRemoved={leave} />}
      </div>

      <div className="sticky bottom-[calc(3.5rem+env(safe-area-inset-bottom))] z-10 grid grid-cols-1 gap-2 border-t bg-raised px-4 py-3 max-md:-mx-4 md:bottom-4 md:rounded-xl md:border md:shadow-float lg:col-span-2">
        {codeOf(put.error) === "stale_mandate" ? (
          <Notice
            tone="warn"
            role="alert"
            title="Not saved"
            action={
              <Button size="sm" onClick={onReload}>
                Start from the new one
              </Button>
            }
          >
            Someone changed this mandate after you opened it.
          </Notice>
        ) : (
          <ErrorNotice error={put.error} />
        )}
        {/* A narrow screen has no room beside the fields, so the sentence stays in sight here. */}
        {mandate && (
          <p aria-hidden className="wrap-anywhere line-clamp-3 text-sm lg:hidden">
            {wordsOf(mandate)[0]}
          </p>
        )}
        <div className="flex items-center gap-2">
          <p aria-hidden className="min-w-0 flex-1 text-muted text-xs sm:text-sm">
            {mandate ? trial.result && describeTrial(trial.result) : unfinished}
          </p>
          <Button variant="ghost" onClick={leave} className="max-sm:hidden">
            Cancel
          </Button>
          <Button type="submit" variant="primary" busy={put.isPending}>
            Save mandate
          </Button>
        </div>
      </div>
    </form>
  );
}

function AddAllowance(props: {
  actions: EditorProps["actions"];
  isFirst: boolean;
  onAdd(known: KnownAction): void;
}): ReactNode {
  const trigger = (
    <button type="button" className={`${buttonClass()} w-fit`}>
      <Plus /> {props.isFirst ? "Allow a call" : "Allow another call"}
    </button>
  );
  return (
    <Menu trigger={trigger} align="start">
      {Array.from(props.actions, ([id, known]) => (
        <MenuItem key={id} icon={ShieldPlus} onSelect={() => props.onAdd(known)}>
          {id}
        </MenuItem>
      ))}
    </Menu>
  );
}

function RemoveMandate({ loop, onRemoved }: { loop: LoopView; onRemoved(): void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = useChange("delete_mandate", {
    onSuccess(): void {
      toast("The mandate is removed.");
      onRemoved();
    },
  });
  return (
    <>
      <Button variant="ghost" size="sm" onClick={() => setAsking(true)} className="w-fit">
        Remove the mandate…
      </Button>
      {isAsking && (
        <FormDialog
          title="Remove the mandate?"
          description={withoutMandate(loop)}
          submitLabel="Remove it"
          variant="danger"
          busy={remove.isPending}
          error={remove.error}
          onSubmit={() => remove.mutate({ loop_id: loop.loop_id })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
