import type { PersonView } from "@loopgate/spec";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Link2, Pencil, Trash2, UserPlus, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useHasGrant, useSession } from "../../../api/session";
import { Badge } from "../../../ui/badge";
import { SearchInput } from "../../../ui/form";
import { Panel } from "../../../ui/page";
import { Empty, Loaded } from "../../../ui/states";
import { type Column, Table } from "../../../ui/table";
import { RelativeTime } from "../../../ui/time";
import { actionsColumn, DialogButton, RowActions, useWholeList } from "../parts";
import { EditDialog, InviteDialog, NewLinkDialog, RemovePersonDialog } from "./dialogs";
import { roles } from "./roles";

const MOST_SHOWN = 100;

const columns: Column<PersonView>[] = [
  {
    header: "Person",
    cell: ({ name, email }) => (
      <>
        <p className="wrap-anywhere font-medium">{name}</p>
        <p className="wrap-anywhere text-muted">{email}</p>
      </>
    ),
  },
  { header: "Role", cell: ({ role }) => roles[role].label },
  {
    header: "Teams",
    cell: ({ teams }) =>
      teams.map((team) => (
        <Badge key={team} className="my-px mr-1 max-w-40">
          {team}
        </Badge>
      )),
  },
  {
    header: "Last signed in",
    className: "text-muted",
    phone: "hidden",
    cell: ({ signed_in_at }) => (signed_in_at ? <RelativeTime at={signed_in_at} /> : "Not yet"),
  },
];
const adminColumns: Column<PersonView>[] = [...columns, { ...actionsColumn, cell: (row) => <Manage person={row} /> }];

function Manage({ person }: { person: PersonView }): ReactNode {
  const isMe = useSession().person.person_id === person.person_id;
  return (
    <RowActions>
      <DialogButton iconOnly icon={Pencil} label={`Edit ${person.name}`}>
        {(close) => <EditDialog person={person} onClose={close} />}
      </DialogButton>
      <DialogButton iconOnly icon={Link2} label={`New sign-in link for ${person.name}`}>
        {(close) => <NewLinkDialog person={person} onClose={close} />}
      </DialogButton>
      <DialogButton
        iconOnly
        icon={Trash2}
        label={`Remove ${person.name}`}
        blocked={isMe && "Ask another admin to remove you."}
      >
        {(close) => <RemovePersonDialog person={person} onClose={close} />}
      </DialogButton>
    </RowActions>
  );
}

export function PeoplePage(): ReactNode {
  const isAdmin = useHasGrant("admin");
  const { search = "" } = useSearch({ from: "/shell/settings/people" });
  const navigate = useNavigate({ from: "/settings/people" });
  const setSearch = (text: string): void => void navigate({ search: { search: text || undefined }, replace: true });
  const fits = ({ name, email, teams }: PersonView): boolean =>
    [name, email, ...teams].some((text) => text.toLowerCase().includes(search.trim().toLowerCase()));
  const list = (people: PersonView[]): ReactNode => {
    if (people.length === 0) return <Empty icon={Users} title="Nobody has that in their name, email or teams" />;
    return (
      <>
        <Table
          label="People"
          columns={isAdmin ? adminColumns : columns}
          rows={people.slice(0, MOST_SHOWN)}
          rowKey={({ person_id }) => person_id}
        />
        {people.length > MOST_SHOWN && (
          <p className="border-t px-4 py-2.5 text-muted text-sm">Search to find {people.length - MOST_SHOWN} more.</p>
        )}
      </>
    );
  };
  const actions = (
    <>
      <SearchInput label="Search people" value={search} onSearch={setSearch} className="w-44 sm:w-52" />
      {isAdmin && (
        <DialogButton icon={UserPlus} label="Invite">
          {(close) => <InviteDialog onClose={close} />}
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel flush title="People and teams" description="A loop can ask a person, or a whole team." actions={actions}>
      <Loaded query={useWholeList("list_people")}>{(people) => list(people.filter(fits))}</Loaded>
    </Panel>
  );
}
