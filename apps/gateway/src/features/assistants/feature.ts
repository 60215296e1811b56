import type { Feature } from "../../platform/operations/feature";
import { answerConsentRequest, getConsentRequest } from "./consent";
import type { Deps } from "./deps";
import { expireAssistants } from "./ending";
import { registerOAuthRoutes } from "./routes";

/** The OAuth authorization server of /mcp. */
export const assistants: Feature<Deps> = {
  handlers: { get_consent_request: getConsentRequest, answer_consent_request: answerConsentRequest },
  duties: [expireAssistants],
  routes: registerOAuthRoutes,
};
