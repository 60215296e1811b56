import type { ComponentProps, ReactNode } from "react";
import { useChange } from "../../../api/queries";
import { Button } from "../../../ui/button";
import { toast, toastError } from "../../../ui/toast";

type ConnectButtonProps = { name: string; label?: string } & Pick<ComponentProps<typeof Button>, "size" | "variant">;

/** Leaves for the connection's OAuth provider, if that must ask a person. */
export function ConnectButton({ name, label = "Connect", ...look }: ConnectButtonProps): ReactNode {
  const start = useChange("start_connecting", {
    onSuccess: ({ consent_url }) => (consent_url ? location.assign(consent_url) : toast(`${name} is connected`)),
    onError: toastError,
  });
  return (
    <Button {...look} aria-label={`${label} ${name}`} busy={start.isPending} onClick={() => start.mutate({ name })}>
      {label}
    </Button>
  );
}
