// What the core says is to be shown. Every word of it is the core's: see core/scene.hpp.

export type Tone = "plain" | "muted" | "gold" | "good" | "bad" | "first" | "second";

export interface Line {
  text: string;
  tone: Tone;
}

export interface Control {
  name: string;
  label: string;
  key: string;
  look: "plain" | "primary" | "selected";
  enabled: boolean;
}

/** A square of cells, whose colours are the frame's pixels from `first` on. */
export interface Picture {
  side: number;
  first: number;
  label: string;
  marks?: { x: number; y: number; tone: Tone; occasion: number }[];
}

export interface Link {
  text: string;
  trust: string;
  code_label: string;
  copy: string;
  copied: string;
  share: string;
}

export interface Field {
  name: string;
  value: string;
  longest: number;
}

export interface Choice {
  name: string;
  options: string[];
  chosen: number;
  note: string;
}

export interface CardBody {
  kind: "card";
  pictures?: Picture[];
  lines?: Line[];
  field?: Field | null;
  choices?: Choice[];
  link?: Link;
  footnote?: string;
}

export interface Grid {
  label: string;
  side: number;
  cells: { label: string; is_alive: boolean; is_pinned: boolean }[];
  begin: string;
  extend: string;
  end: string;
}

export interface DrawingBody {
  kind: "drawing";
  grid: Grid;
  tools: Control[];
  aid: { picture?: Picture; caption: string; figure?: Line; meter?: number; lines: Line[]; trials?: Control[] };
}

export interface Side {
  name: Line;
  picture: Picture;
  lines: Line[];
  seed?: Picture;
  has_won?: boolean;
}

export interface SeedsBody {
  kind: "seeds";
  sides: Side[];
  lines?: Line[];
  slider?: { name: string; least: number; most: number; value: number } | null;
}

/** Places and heights are thousandths. */
export interface Graph {
  name: string;
  place: number;
  lines: [string, string];
  marks: { place: number; label: string }[];
  bets: number[];
}

export interface RaceBody {
  kind: "race";
  sides: Side[];
  generation: string;
  lead: Line;
  pace: string;
  graph: Graph;
  transport: Control[];
}

export interface Story {
  title: string;
  text: string;
  columns: { first: number; second: number; label: string; is_marked: boolean }[];
}

export interface EndBody {
  kind: "end";
  story?: Story;
  rounds: { control: Control; how: string; sides: { picture: Picture; lines: Line[] }[] }[];
  footnote: string;
}

export interface ReviewBody {
  kind: "review";
  chart: { title: string; stretches: { percent: number; chance: Line; from: string }[] };
  cards: { title: string; amount?: Line; pictures?: Picture[]; lines?: Line[] }[];
}

export type Body = CardBody | DrawingBody | SeedsBody | RaceBody | EndBody | ReviewBody;

export interface Bar {
  players: { name: Line; holding: string }[];
  stage: string;
  terms: string;
  pot: string;
  is_dramatic: boolean;
  menu: Control;
  say?: Control;
}

export interface Dialog {
  title: string;
  text: string;
  link: Link | null;
  answers: Control[];
  way_out: Control;
}

export interface Scene {
  bar?: Bar;
  seat?: Tone;
  banner?: { text: string; control?: Control };
  title: Line;
  reason: string;
  clock?: Line;
  body: Body;
  actions: Control[];
  notices: string[];
  dialog?: Dialog;
}
