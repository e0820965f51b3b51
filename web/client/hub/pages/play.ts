// The Play page: quick play, ranked queues, private battles and persistent worlds.

import type { Mode } from "../../../sdk/index.ts";
import { requestBattle } from "../../battle/join.ts";
import { StoredValue } from "../../storage.ts";
import { element } from "../../ui/dom.ts";
import { formatDuration, pluralize } from "../../ui/format.ts";
import { asyncButton, form, input, tabs } from "../../ui/forms.ts";
import { type BattleChoice, battleSetup, type PlayOption } from "../battle-setup.ts";
import { parseInviteLink, showInviteDialog } from "../invite-links.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { parameterField } from "../parameter-field.ts";
import { rewardPreview } from "../reward-preview.ts";

const lastOption = new StoredValue<string>("way");

export const play: Page = {
  name: "play",
  title: "Play",
  open(context) {
    const panel = element("div", "stack");
    const choose = (option: PlayOption) => {
      lastOption.value = option.name;
      panel.replaceChildren(...battleSetup(context, option));
    };
    return [
      tabs(
        playOptions(context).filter(({ modes }) => modes.length > 0),
        lastOption.value,
        choose,
      ),
      panel,
    ];
  },
};

function playOptions(context: PageContext): (PlayOption & { title: string })[] {
  const { client, game } = context;
  const modes = game.modes ?? [];
  const persistent = modes.filter((mode) => mode.absence?.lapse_days);
  const temporary = modes.filter((mode) => !persistent.includes(mode));
  const casual = temporary.filter((mode) => !mode.ranked);
  return [
    {
      name: "quick",
      title: "Quick play",
      modes: casual,
      editable: ["parameters", "vehicle"],
      footer: (mode, choice, fields) => [
        startButton(
          "Play",
          () => requestBattle(client, { way: "play", ...choice }),
          "Players who choose the same mode and settings share a battle. ",
          rewardText(context, mode, choice, fields),
        ),
      ],
    },
    {
      name: "ranked",
      title: "Ranked",
      modes: temporary.filter((mode) => mode.ranked),
      editable: [],
      describeMode: ({ seats, teams }) =>
        seats === teams ? pluralize(seats, "player") : `${pluralize(teams, "team")} of ${seats / teams}`,
      footer(mode, choice, fields) {
        const tags: Record<string, string> = {};
        return [
          tagFields(mode, tags),
          startButton(
            "Find a match",
            () => requestBattle(client, { way: "queue", game: game.name, mode: mode.name, tags }),
            `You wait at least ${formatDuration((mode.ranked?.wait_ms ?? 0) / 1000)} for players of your rating. `,
            rewardText(context, mode, choice, fields),
          ),
        ];
      },
    },
    {
      name: "private",
      title: "Private battle",
      modes: casual,
      editable: ["parameters"],
      footer(_, { mode, parameters }) {
        const open = async () => {
          const { code } = await client.request("open", { game: game.name, mode, parameters });
          if (!client.battle) {
            await client.next("battle");
          }
          showInviteDialog(code, client.battle);
        };
        const code = input({
          name: "code",
          ariaLabel: "A code or a link",
          placeholder: "Or enter a friend's code",
          required: true,
        });
        return [
          startButton(
            "Open",
            open,
            "It starts at once, and you get a link to share. It pays nothing and changes no rating.",
          ),
          form(
            { id: "enter", label: "Enter" },
            ({ code = "" }) => client.request("enter", parseInviteLink(code)),
            code,
          ),
        ];
      },
    },
    ...persistent.map((world) => ({
      name: `world-${world.name}`,
      title: world.title,
      modes: [world],
      editable: ["parameters", "vehicle"] as const,
      footer: (mode: Mode, choice: BattleChoice) => [
        startButton(
          "Enter",
          () => requestBattle(client, { way: "play", ...choice }),
          `Come and go at will. Your place is kept for at least ${pluralize(mode.absence?.lapse_days ?? 0, "day")}.`,
        ),
      ],
    })),
  ];
}

/** Returns a drop-down for each of a queue's tags, which keep `chosen` up to date. */
function tagFields(mode: Mode, chosen: Record<string, string>): Node | string {
  const fields = (mode.tags ?? []).map(({ name, title, choices }) => {
    const saved = new StoredValue<string>(`tag:${name}`);
    const parameter = { name, title, choices, type: "choice", default: choices[0] ?? "" };
    return parameterField(parameter, saved.value ?? "", (value) => {
      chosen[name] = value;
      saved.value = value;
    });
  });
  return fields.length > 0 ? element("div", "parameters", ...fields) : "";
}

function startButton(label: string, onClick: () => Promise<unknown>, ...hint: Content): HTMLElement {
  return element(
    "div",
    "start",
    Object.assign(asyncButton("primary", onClick, label), { id: "play" }),
    element("p", "faint", ...hint),
  );
}

function rewardText(
  { economy, titles }: PageContext,
  mode: Mode,
  choice: BattleChoice,
  fields: EventTarget,
): HTMLElement {
  const payment = economy.rewards?.find((payment) => payment.mode === mode.name);
  const text = element("span", "promise");
  const update = () => text.replaceChildren(...rewardPreview(payment, titles, mode, choice.parameters));
  // The field's own listener has already updated `choice` when the event bubbles up to here.
  fields.addEventListener("input", update);
  update();
  return text;
}
