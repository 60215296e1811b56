import { patternProblem } from "../templates/pattern";
import { schemaProblems } from "../values/json-schema";
import { checkCall, checkModelRole } from "./calls";
import { checkLoneTemplate, checkTemplates, inWebhook, placeOf } from "./templates";

/**
 * The checks that need a compiler of expressions, patterns or schemas. A descriptor is handed these and does not import
 * them, so that a page which only draws a loop does not load the compilers.
 */
export const tools = {
  checkCall,
  checkLoneTemplate,
  checkModelRole,
  checkTemplates,
  inWebhook,
  patternProblem,
  placeOf,
  schemaProblems,
};
