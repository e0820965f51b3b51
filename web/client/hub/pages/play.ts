import type { Mode } from "../../../sdk/index.ts";
import { Saved } from "../../saved.ts";
import { element } from "../../ui/dom.ts";
import { action, form, input, tabs } from "../../ui/forms.ts";
import { count, duration } from "../../ui/words.ts";
import { launch } from "../../wish.ts";
import { type Choice, chooser, type Way } from "../chooser.ts";
import { parseLink, showLinks } from "../links.ts";
import { promiseOf } from "../promise.ts";
import type { Content, Page, Visit } from "../visit.ts";

const lastWay = new Saved<string>("way");

export const play: Page = {
  name: "play",
  title: "Play",
  open(visit) {
    const shown = element("div", "stack");
    const choose = (way: Way) => {
      lastWay.value = way.name;
      shown.replaceChildren(...chooser(visit, way));
    };
    return [
      tabs(
        waysOf(visit).filter(({ modes }) => modes.length > 0),
        lastWay.value,
        choose,
      ),
      shown,
    ];
  },
};

function waysOf(visit: Visit): (Way & { title: string })[] {
  const { client, game } = visit;
  const modes = game.modes ?? [];
  const lasting = modes.filter((mode) => mode.absence?.lapse_days);
  const passing = modes.filter((mode) => !lasting.includes(mode));
  const casual = passing.filter((mode) => !mode.ranked);
  return [
    {
      name: "quick",
      title: "Quick play",
      modes: casual,
      sets: ["parameters", "vehicle"],
      finish: (mode, choice, fields) => [
        start(
          "Play",
          () => launch(client, { way: "play", ...choice }),
          "Players who choose the same mode and settings share a battle. ",
          payOf(visit, mode, choice, fields),
        ),
      ],
    },
    {
      name: "ranked",
      title: "Ranked",
      modes: passing.filter((mode) => mode.ranked),
      sets: [],
      blurbOf: ({ seats, teams }) =>
        seats === teams ? count(seats, "player") : `${count(teams, "team")} of ${seats / teams}`,
      finish: (mode, choice, fields) => [
        start(
          "Find a match",
          () => launch(client, { way: "queue", game: game.name, mode: mode.name }),
          `You wait at least ${duration((mode.ranked?.wait_ms ?? 0) / 1000)} for players of your rating. `,
          payOf(visit, mode, choice, fields),
        ),
      ],
    },
    {
      name: "private",
      title: "Private battle",
      modes: casual,
      sets: ["parameters"],
      finish(_, { mode, parameters }) {
        const open = async () => {
          const { code } = await client.request("open", { game: game.name, mode, parameters });
          if (!client.battle) await client.next("battle");
          showLinks(code, client.battle);
        };
        const code = input({
          name: "code",
          ariaLabel: "A code or a link",
          placeholder: "Or enter a friend's code",
          required: true,
        });
        return [
          start("Open", open, "It starts at once, and you get a link to share. It pays nothing and changes no rating."),
          form({ id: "enter", label: "Enter" }, ({ code = "" }) => client.request("enter", parseLink(code)), code),
        ];
      },
    },
    ...lasting.map((only) => ({
      name: `world-${only.name}`,
      title: only.title,
      modes: [only],
      sets: ["parameters", "vehicle"] as const,
      finish: (mode: Mode, choice: Choice) => [
        start(
          "Enter",
          () => launch(client, { way: "play", ...choice }),
          `Come and go at will. Your place is kept for at least ${count(mode.absence?.lapse_days ?? 0, "day")}.`,
        ),
      ],
    })),
  ];
}

function start(label: string, work: () => Promise<unknown>, ...hint: Content): HTMLElement {
  return element(
    "div",
    "start",
    Object.assign(action("primary", work, label), { id: "play" }),
    element("p", "faint", ...hint),
  );
}

function payOf({ economy }: Visit, mode: Mode, choice: Choice, fields: EventTarget): HTMLElement {
  const pay = economy.rewards?.find((payment) => payment.mode === mode.name);
  const promise = element("span", "promise");
  const update = () => promise.replaceChildren(...promiseOf(pay, mode, choice.parameters));
  // A field's own listener has changed the choice by the time that its event bubbles up.
  fields.addEventListener("input", update);
  update();
  return promise;
}
