import type { PersonView, Role } from "@loopgate/spec";
import { type ReactNode, useState } from "react";
import { useChange } from "../../../api/queries";
import { useSession } from "../../../api/session";
import { FormDialog } from "../../../ui/dialog";
import { Field, Select, TextInput } from "../../../ui/form";
import { closeWith, RemoveDialog, useFields, useWholeList } from "../parts";
import { Invitation } from "./invitation";
import { roles } from "./roles";

type Details = Pick<PersonView, "email" | "role" | "teams"> & { name?: string };

interface AboutPerson {
  person: PersonView;
  onClose(): void;
}

function usePersonForm(person: Details): { controls: ReactNode; details: Details } {
  const [fields, bind] = useFields({
    email: person.email,
    name: person.name ?? "",
    role: person.role,
    teams: person.teams.join(", "),
  });
  const role = fields.role as Role;
  const known = [...new Set(useWholeList("list_people").data?.flatMap(({ teams }) => teams))].sort();
  const typed = fields.teams.split(",").map((team) => team.trim());
  // A team made over the API may have a comma in its name, so an untouched field is not read again.
  const teams = fields.teams === person.teams.join(", ") ? person.teams : typed.filter(Boolean);
  const controls = (
    <>
      <Field label="Email">
        <TextInput type="email" required autoComplete="off" {...bind("email")} />
      </Field>
      <Field label="Name" optional={!person.name}>
        <TextInput maxLength={200} autoComplete="off" {...bind("name")} />
      </Field>
      <Field label="Role" hint={roles[role].meaning}>
        <Select {...bind("role")}>
          {Object.entries(roles).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="Teams"
        optional
        hint={`With commas between. ${known.length > 0 ? `In use: ${known.join(", ")}.` : "A new name makes a team."}`}
      >
        <TextInput {...bind("teams")} />
      </Field>
    </>
  );
  return { controls, details: { email: fields.email, name: fields.name.trim() || undefined, role, teams } };
}

export function InviteDialog({ onClose }: { onClose(): void }): ReactNode {
  const { controls, details } = usePersonForm({ email: "", role: "member", teams: [] });
  const add = useChange("add_person");
  if (add.data) return <Invitation {...add.data} onClose={onClose} />;
  return (
    <FormDialog
      title="Invite someone"
      description="You get a link to send them."
      submitLabel="Invite"
      busy={add.isPending}
      error={add.error}
      onSubmit={() => add.mutate(details)}
      onClose={onClose}
    >
      {controls}
    </FormDialog>
  );
}

export function EditDialog({ person, onClose }: AboutPerson): ReactNode {
  const { controls, details } = usePersonForm(person);
  const { control, hand_to } = useHeir(person);
  const losesLoops = details.role === "viewer" && person.role !== "viewer";
  const save = useChange("update_person", { onSuccess: closeWith("Saved", onClose) });
  return (
    <FormDialog
      title={`Edit ${person.name}`}
      submitLabel="Save"
      busy={save.isPending}
      error={save.error}
      onSubmit={() =>
        save.mutate({ person_id: person.person_id, ...details, hand_to: losesLoops ? hand_to : undefined })
      }
      onClose={onClose}
    >
      {controls}
      {losesLoops && control}
    </FormDialog>
  );
}

export function NewLinkDialog({ person: { person_id, name }, onClose }: AboutPerson): ReactNode {
  const invite = useChange("invite_person");
  if (invite.data) return <Invitation {...invite.data} name={name} onClose={onClose} />;
  return (
    <FormDialog
      title={`Make a new link for ${name}?`}
      description="For a lost invitation or a forgotten password. Earlier links stop working."
      submitLabel="Make the link"
      busy={invite.isPending}
      error={invite.error}
      onSubmit={() => invite.mutate({ person_id })}
      onClose={onClose}
    />
  );
}

export function RemovePersonDialog({ person, onClose }: AboutPerson): ReactNode {
  const { control, hand_to } = useHeir(person);
  return (
    <RemoveDialog
      title={`Remove ${person.name}?`}
      description="They are signed out, and their keys and their agents' keys stop working at once."
      submitLabel="Remove"
      done={`${person.name} is removed`}
      operation="remove_person"
      input={{ person_id: person.person_id, hand_to }}
      onClose={onClose}
    >
      {control}
    </RemoveDialog>
  );
}

function useHeir({ person_id }: PersonView): { control: ReactNode; hand_to: string | undefined } {
  const [chosen, setChosen] = useState(useSession().person.person_id);
  const heirs = useWholeList("list_people").data?.filter(
    (each) => each.person_id !== person_id && each.role !== "viewer",
  );
  const hand_to = chosen === person_id ? heirs?.[0]?.person_id : chosen;
  const control = (
    <Field label="Hand their loops, cards and goals to">
      <Select value={hand_to} onChange={(event) => setChosen(event.target.value)}>
        {heirs?.map((each) => (
          <option key={each.person_id} value={each.person_id}>
            {each.name} ({each.email})
          </option>
        ))}
      </Select>
    </Field>
  );
  return { control, hand_to };
}
