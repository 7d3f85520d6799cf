// The seed's grid, painted by finger, mouse or keyboard, and what stands beside it.

import { useContext, useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from "react";

import { Buttons, Lines, UseContext } from "./controls";
import { PictureView } from "./picture";
import type { DrawingBody, Grid } from "./scene";

const steps: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// A click this soon after a stroke is that stroke's own. Any other comes from a screen reader.
const echoTime = 500;

function GridView({ grid }: { grid: Grid }): ReactElement {
  const use = useContext(UseContext);
  const [cursor, setCursor] = useState(0);
  const stroke = useRef({ pointer: undefined as number | undefined, cell: 0, ended: -Infinity });
  const cellAt = (x: number, y: number): number => {
    const within = (place: number): number => Math.min(Math.max(place, 0), grid.side - 1);
    return within(y) * grid.side + within(x);
  };
  const cellUnder = (event: PointerEvent): number => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const across = (offset: number, length: number): number => Math.floor((grid.side * offset) / length);
    return cellAt(across(event.clientX - left, width), across(event.clientY - top, height));
  };

  const press = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointer: event.pointerId, cell: cellUnder(event), ended: Infinity };
    use(grid.begin, stroke.current.cell);
  };
  const drag = (event: PointerEvent): void => {
    if (event.pointerId !== stroke.current.pointer || cellUnder(event) === stroke.current.cell) return;
    stroke.current.cell = cellUnder(event);
    use(grid.extend, stroke.current.cell);
  };
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== stroke.current.pointer) return;
    stroke.current = { pointer: undefined, cell: 0, ended: event.timeStamp };
    use(grid.end);
  };

  // Moving with Space held down paints, as dragging does.
  const keyDown = (event: KeyboardEvent): void => {
    const step = steps[event.key];
    if (!step && event.key !== " ") return;
    event.preventDefault();
    if (step) {
      const next = cellAt((cursor % grid.side) + step[0], Math.floor(cursor / grid.side) + step[1]);
      event.currentTarget.querySelectorAll("button")[next]?.focus();
      use(grid.extend, next);
    } else if (!event.repeat) {
      use(grid.begin, cursor);
    }
  };
  const keyUp = (event: KeyboardEvent): void => {
    if (event.key !== " ") return;
    event.preventDefault();
    use(grid.end);
  };

  return (
    <div
      className="grid"
      role="group"
      aria-label={grid.label}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={keyDown}
      onKeyUp={keyUp}
      onContextMenu={(event) => event.preventDefault()}
    >
      {grid.cells.map(({ label, is_alive, is_pinned }, index) => (
        <button
          key={index}
          type="button"
          className={is_pinned ? "pinned" : ""}
          aria-label={label}
          aria-pressed={is_alive}
          tabIndex={index === cursor ? 0 : -1}
          onFocus={() => setCursor(index)}
          onClick={({ timeStamp }) => {
            if (timeStamp < stroke.current.ended + echoTime) return;
            use(grid.begin, index);
            use(grid.end);
          }}
        />
      ))}
    </div>
  );
}

export function DrawingView({ body: { grid, tools, aid } }: { body: DrawingBody }): ReactElement {
  return (
    <>
      <GridView grid={grid} />
      <Buttons className="tools" controls={tools} />
      <section className="aid panel">
        {aid.picture && <PictureView picture={aid.picture} />}
        <div className="readings">
          <p className="muted small">{aid.caption}</p>
          <div aria-live="polite" aria-atomic>
            {aid.figure && <p className={`figure ${aid.figure.tone}`}>{aid.figure.text}</p>}
            {aid.meter !== undefined && (
              <div className="meter">
                <span style={{ width: `${aid.meter}%` }} />
              </div>
            )}
            <Lines lines={aid.lines} />
          </div>
          {aid.trials && <Buttons className="trials" controls={aid.trials} />}
        </div>
      </section>
    </>
  );
}
