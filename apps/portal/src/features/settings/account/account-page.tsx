import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { useSession } from "../../../api/session";
import { Field, TextInput } from "../../../ui/form";
import { Panel } from "../../../ui/page";
import { toast } from "../../../ui/toast";
import { NewPasswordField } from "../../sign-in/new-password-field";
import { InlineForm } from "../parts";
import { roles } from "../people/roles";
import { Sessions } from "./sessions";

export function AccountPage(): ReactNode {
  return (
    <>
      <div className="grid grid-cols-1 gap-5 lg:grid-cols-2">
        <Profile />
        <Password />
      </div>
      <Sessions />
    </>
  );
}

function Profile(): ReactNode {
  const { person, mind } = useSession();
  const [name, setName] = useState(person.name);
  const save = useChange("update_person", { onSuccess: () => toast("Your name is saved") });
  const teams = person.teams.length > 0 ? ` Teams: ${person.teams.join(", ")}.` : "";
  return (
    <Panel title="Profile" description={`${roles[person.role].label} of ${mind.name}.${teams}`}>
      <InlineForm submitLabel="Save" change={save} onSubmit={() => save.mutate({ person_id: person.person_id, name })}>
        <Field label="Name">
          <TextInput required maxLength={200} value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Field label="Email" hint="An admin can change it under People.">
          <TextInput readOnly value={person.email} className="bg-sunken text-muted" />
        </Field>
      </InlineForm>
    </Panel>
  );
}

function Password(): ReactNode {
  const { email, has_password } = useSession().person;
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const save = useChange("set_password", {
    onSuccess(): void {
      toast("Your password is set");
      setCurrent("");
      setPassword("");
    },
  });
  return (
    <Panel
      title="Password"
      description={has_password ? "Changing it signs you out elsewhere." : "You have none yet. Set one to come back."}
    >
      <InlineForm
        submitLabel={has_password ? "Change password" : "Set password"}
        change={save}
        onSubmit={() => save.mutate({ password, current_password: current || undefined })}
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        {has_password && (
          <Field label="Current password">
            <TextInput
              type="password"
              autoComplete="current-password"
              value={current}
              onChange={(event) => setCurrent(event.target.value)}
            />
          </Field>
        )}
        <NewPasswordField value={password} onChange={setPassword} />
      </InlineForm>
    </Panel>
  );
}
