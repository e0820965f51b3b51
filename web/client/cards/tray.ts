// The panel under the field that shows the hand, the next card and the energy.

import type { Kind } from "../../sdk/index.ts";
import { clamp, type Point } from "../math.ts";
import type { SkinContext } from "../skin.ts";
import { element, setFill, setText } from "../ui/dom.ts";
import { toast } from "../ui/notices.ts";
import { createCardFace } from "./art/card-face.ts";
import { type Hand, handSize } from "./hand.ts";
import { Sounds } from "./sounds.ts";
import { traitsOf } from "./traits.ts";

const errorMs = 2600;

/** One slot of the tray, which shows the card that is currently in it. */
class CardSlot {
  readonly #title = element("span", "");
  readonly #face = element("div", "face");
  #card: Kind | undefined;

  constructor(readonly element: HTMLElement) {
    element.append(this.#face, this.#title);
  }

  show(card: Kind | undefined): void {
    if (card === this.#card) {
      return;
    }
    this.#card = card;
    this.element.dataset.card = card?.name;
    this.#face.replaceChildren(createCardFace(traitsOf(card)));
    setText(this.#title, traitsOf(card).card?.title ?? "");
  }
}

export class Tray {
  readonly element: HTMLElement;
  /** Where a card is being dragged, in CSS px of the window. */
  dragged: Point | undefined;
  readonly #slots = Array.from({ length: handSize }, (_, slot) => this.#createSlot(slot));
  readonly #next = new CardSlot(element("div", "upcoming", element("span", "caption", "Next")));
  readonly #count = element("b", "");
  readonly #bar = element("div", "bar");
  readonly #energy = element("div", "energy", this.#count, this.#bar);
  readonly #error = Object.assign(element("p", "why panel"), { role: "alert" });
  readonly #sounds: Sounds;
  #wasFull = false;
  #wasRushed: boolean | undefined;

  /** `drop` is called with the window position at which a dragged card is released. */
  constructor(
    private readonly context: SkinContext,
    private readonly hand: Hand,
    private readonly drop: (at: Point) => void,
  ) {
    this.#sounds = new Sounds(context.sound);
    const cards = element("div", "hand", ...this.#slots.map((slot) => slot.element));
    this.element = element("div", "tray", this.#error, this.#next.element, cards, this.#energy);
    context.view.on("tick", () => {
      if (context.view.cut) {
        this.#wasFull = true;
        this.#wasRushed = undefined;
      }
    });
    hand.on("picked", () => this.#sounds.play("pick"));
    hand.on("refused", (why) => {
      setText(this.#error, why);
      this.#error.animate({ opacity: [1, 1, 0], offset: [0, 0.8, 1] }, errorMs);
      context.sound.buzz();
    });
  }

  update(): void {
    const { hand } = this;
    const { deck, energy } = hand;
    this.element.hidden = !deck;
    if (!deck) {
      return;
    }
    for (const [i, slot] of this.#slots.entries()) {
      const card = hand.cardAt(i);
      slot.show(card);
      slot.element.ariaPressed = String(i === hand.picked);
      slot.element.classList.toggle("unaffordable", hand.affordability(card) < 1);
      setFill(slot.element, clamp(hand.affordability(card)));
    }
    this.#next.show(hand.cardAt(handSize));

    const maxEnergy = traitsOf(deck.kind).deck?.most ?? 1;
    const full = energy >= maxEnergy;
    const rushed = this.context.view.tick >= deck.get("deck.rush_at");
    setText(this.#count, String(Math.floor(energy)));
    this.#bar.style.setProperty("--fill", (energy / maxEnergy).toFixed(3));
    this.#bar.style.setProperty("--most", String(maxEnergy));
    this.#energy.classList.toggle("rushed", rushed);
    if (full && !this.#wasFull) {
      this.#sounds.play("full");
    }
    if (rushed && this.#wasRushed === false) {
      toast("Double energy");
      this.#sounds.play("rush");
    }
    this.#wasFull = full;
    this.#wasRushed = rushed;
  }

  /** Creates a slot's button. Pressing it selects the card, and releasing over the field plays it. */
  #createSlot(slot: number): CardSlot {
    const slotButton = Object.assign(element("button", "", element("kbd", "", String(slot + 1))), { type: "button" });
    const overField = ({ clientX: x, clientY: y }: PointerEvent) =>
      document.elementFromPoint(x, y) === this.context.camera.canvas ? { x, y } : undefined;
    slotButton.onpointerdown = (event) => {
      if (event.button !== 0) {
        return;
      }
      slotButton.setPointerCapture(event.pointerId);
      this.hand.pick(slot);
    };
    slotButton.onpointermove = (event) => {
      if (slotButton.hasPointerCapture(event.pointerId)) {
        this.dragged = overField(event);
      }
    };
    slotButton.onpointerup = (event) => {
      const at = overField(event);
      if (at && this.hand.picked === slot) {
        this.drop(at);
      }
    };
    slotButton.onlostpointercapture = () => {
      this.dragged = undefined;
    };
    return new CardSlot(slotButton);
  }
}
