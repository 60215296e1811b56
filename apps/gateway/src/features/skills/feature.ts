import { Refusal, type Skill, suggest } from "@loopgate/spec";
import { badCursor, toPage } from "../../platform/db/paging";
import type { Feature } from "../../platform/operations/feature";
import { adoptedSkills } from "../../runtime/goals/lessons";
import type { Context, Deps } from "./deps";
import { goalDriverSkill } from "./goal-driver";
import { loopComposer } from "./loop-composer";

type SkillSource = (context: Context) => Skill | Skill[] | Promise<Skill[]>;

/** A source may give each Mind other skills. Of two with one name, the earlier counts. */
const sources: SkillSource[] = [loopComposer, () => goalDriverSkill, adoptedSkills];

async function skillsOf(context: Context): Promise<Skill[]> {
  const all = (await Promise.all(sources.map((source) => source(context)))).flat();
  return all.filter((skill, index) => all.findIndex(({ name }) => name === skill.name) === index);
}

export const skills: Feature<Deps> = {
  handlers: {
    async list_skills(page, context) {
      const all = await skillsOf(context);
      const start = all.findIndex(({ name }) => name === page.cursor) + 1;
      if (page.cursor !== undefined && start === 0) throw badCursor();
      return toPage(
        all.slice(start),
        page,
        ({ name }) => name,
        ({ name, description }) => ({ name, description }),
      );
    },
    async get_skill({ name }, context) {
      const all = await skillsOf(context);
      const skill = all.find((candidate) => candidate.name === name);
      if (skill) return skill;
      const names = all.map((known) => known.name);
      throw new Refusal("not_found", `There is no such skill. ${suggest(name, names)}`);
    },
  },
};
