// The two sides: their seeds while they bet, and their boards as they race.

import { useContext, type ReactElement } from "react";

import { Buttons, Lines, UseContext } from "./controls";
import { PictureView } from "./picture";
import type { Graph, RaceBody, SeedsBody, Side } from "./scene";

function Sides({ sides }: { sides: Side[] }): ReactElement {
  return (
    <div className="sides">
      {sides.map(({ name, picture, seed, lines, has_won }) => (
        <section key={name.tone} className={`side panel ${name.tone} ${has_won ? "has-won" : ""}`}>
          <PictureView picture={picture} />
          <div className="standing">
            {seed && <PictureView picture={seed} />}
            <div>
              <h2>{name.text}</h2>
              <Lines lines={lines} />
            </div>
          </div>
        </section>
      ))}
    </div>
  );
}

export function SeedsView({ body: { sides, lines, slider } }: { body: SeedsBody }): ReactElement {
  const use = useContext(UseContext);
  return (
    <>
      <Sides sides={sides} />
      <div className="bets">
        <Lines lines={lines} />
        {slider && (
          <label className="slider">
            {slider.least}
            <input
              type="range"
              aria-label={slider.name}
              min={slider.least}
              max={slider.most}
              value={slider.value}
              onChange={({ target }) => use(slider.name, target.value)}
            />
            {slider.most}
          </label>
        )}
      </div>
    </>
  );
}

/** The buttons under it do the same for those who cannot point. */
function Timeline({ graph }: { graph: Graph }): ReactElement {
  const use = useContext(UseContext);
  const at = (place: number): { left: string } => ({ left: `${place / 10}%` });
  return (
    <div className="timeline panel" aria-hidden>
      <div>
        <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
          <polyline className="first" points={graph.lines[0]} />
          <polyline className="second" points={graph.lines[1]} />
        </svg>
        {graph.marks.map(({ place, label }) => (
          <span key={place} className="tick" style={at(place)} data-label={label} />
        ))}
        {graph.bets.map((place, index) => (
          <span key={index} className="bet" style={at(place)} />
        ))}
        <span className="playhead" style={at(graph.place)} />
        <input
          type="range"
          tabIndex={-1}
          max={1000}
          value={graph.place}
          onChange={({ target }) => use(graph.name, target.value)}
          onPointerUp={({ currentTarget }) => currentTarget.blur()}
        />
      </div>
    </div>
  );
}

export function RaceView({ body }: { body: RaceBody }): ReactElement {
  return (
    <>
      <Sides sides={body.sides} />
      <p className="counter">
        <strong>{body.generation}</strong>
        <strong className={body.lead.tone}>{body.lead.text}</strong>
        <span className="muted">{body.pace}</span>
      </p>
      <Timeline graph={body.graph} />
      <Buttons className="tools" controls={body.transport} />
    </>
  );
}
