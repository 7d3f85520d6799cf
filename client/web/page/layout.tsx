// What every scene has: the bar, the heading, a body, the actions, notices and a dialog.

import { useContext, useEffect, useLayoutEffect, useRef, type ReactElement } from "react";

import { Button, Buttons, Chooser, Lines, TextField, UseContext } from "./controls";
import { DrawingView } from "./drawing";
import { LinkCard } from "./link";
import { Pictures } from "./picture";
import { RaceView, SeedsView } from "./race";
import { EndView, ReviewView } from "./results";
import type { Bar, Body, CardBody, Dialog, Scene } from "./scene";

function BarView({ bar }: { bar: Bar }): ReactElement {
  return (
    <header>
      <Button control={bar.menu} />
      {bar.players.map(({ name, holding }) => (
        <p key={name.tone} className={`player ${name.tone}`}>
          <span>{name.text}</span>
          <strong className="plain">{holding}</strong>
        </p>
      ))}
      <p className="stage">
        <span className="muted">
          {bar.stage}
          <span className="terms"> · {bar.terms}</span>
        </span>
        <strong className={bar.is_dramatic ? "dramatic" : "gold"}>{bar.pot}</strong>
      </p>
      {bar.say && <Button control={bar.say} />}
    </header>
  );
}

function CardView({ body }: { body: CardBody }): ReactElement {
  return (
    <div className="card stack">
      <Pictures pictures={body.pictures} />
      <Lines lines={body.lines} />
      {body.field && <TextField field={body.field} />}
      {body.choices?.map((choice) => <Chooser key={choice.name} choice={choice} />)}
      {body.link && <LinkCard link={body.link} />}
      {body.footnote && <p className="muted small">{body.footnote}</p>}
    </div>
  );
}

function BodyView({ body }: { body: Body }): ReactElement {
  switch (body.kind) {
    case "card":
      return <CardView body={body} />;
    case "drawing":
      return <DrawingView body={body} />;
    case "seeds":
      return <SeedsView body={body} />;
    case "race":
      return <RaceView body={body} />;
    case "end":
      return <EndView body={body} />;
    case "review":
      return <ReviewView body={body} />;
  }
}

function DialogView({ dialog }: { dialog: Dialog }): ReactElement {
  const use = useContext(UseContext);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = (): void => use(dialog.way_out.name);
  return (
    <dialog
      ref={element}
      aria-label={dialog.title}
      onClose={close}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div className="stack">
        <h2>{dialog.title}</h2>
        {dialog.text && <p>{dialog.text}</p>}
        {dialog.link && <LinkCard link={dialog.link} />}
        <Buttons className="answers" controls={[...dialog.answers, dialog.way_out]} />
      </div>
    </dialog>
  );
}

export function PageView({ scene }: { scene: Scene }): ReactElement {
  const { bar, banner, title, reason, clock, body, dialog } = scene;
  useEffect(() => {
    document.title = `${title.text} · Seedstakes`;
  }, [title.text]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [body.kind]);
  return (
    <div className={`page seat-${scene.seat ?? "plain"}`}>
      {bar && <BarView bar={bar} />}
      <div role="status">
        {banner && (
          <div className="banner">
            <p>{banner.text}</p>
            {banner.control && <Button control={banner.control} />}
          </div>
        )}
      </div>
      <main className={`for-${body.kind}`}>
        <div className="heading">
          <div aria-live="polite" aria-atomic>
            <h1 className={title.tone}>{title.text}</h1>
            <p className="muted">{reason}</p>
          </div>
          {clock && (
            <strong role="timer" className={clock.tone}>
              {clock.text}
            </strong>
          )}
        </div>
        <BodyView body={body} />
        <Buttons className="actions" controls={scene.actions} />
      </main>
      <div className="notices" role="log">
        {scene.notices.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      {dialog && <DialogView key={dialog.title} dialog={dialog} />}
    </div>
  );
}
