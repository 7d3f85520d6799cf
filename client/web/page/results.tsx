// Looking back: at a match that is over, and at a race under review.

import type { ReactElement } from "react";

import { Button, Lines } from "./controls";
import { Pictures, PictureView } from "./picture";
import type { EndBody, ReviewBody, Story } from "./scene";

function StoryView({ story }: { story: Story }): ReactElement {
  return (
    <section className="panel stack">
      <h2>{story.title}</h2>
      <ol className="chart chips">
        {story.columns.map(({ first, second, label, is_marked }) => (
          <li key={label} className={is_marked ? "gold" : "muted"}>
            <div>
              <span className="second" style={{ flexGrow: second }}>
                {second}
              </span>
              <span className="first" style={{ flexGrow: first }}>
                {first}
              </span>
            </div>
            {label}
          </li>
        ))}
      </ol>
      <p>{story.text}</p>
    </section>
  );
}

export function EndView({ body }: { body: EndBody }): ReactElement {
  return (
    <div className="sheet">
      {body.story && <StoryView story={body.story} />}
      <div className="stack">
        <p className="muted">{body.footnote}</p>
        {body.rounds.map(({ control, how, sides }) => (
          <Button key={control.name} control={control}>
            <span className="round">
              <span className="muted">
                {control.label}
                <br />
                {how}
              </span>
              {sides.map(({ picture, lines }, index) => (
                <span key={index} className="round-side">
                  <PictureView picture={picture} />
                  <span>
                    <Lines lines={lines} />
                  </span>
                </span>
              ))}
            </span>
          </Button>
        ))}
      </div>
    </div>
  );
}

export function ReviewView({ body: { chart, cards } }: { body: ReviewBody }): ReactElement {
  return (
    <div className="sheet">
      <section className="panel stack whole">
        <h2>{chart.title}</h2>
        <ol className="chart chances">
          {chart.stretches.map(({ percent, chance, from }) => (
            <li key={from} className={chance.tone}>
              <strong>{chance.text}</strong>
              <div>
                <span style={{ bottom: `${Math.min(percent, 50)}%`, height: `${Math.abs(percent - 50)}%` }} />
              </div>
              <span className="muted">{from}</span>
            </li>
          ))}
        </ol>
      </section>
      {cards.map(({ title, amount, pictures, lines }) => (
        <section key={title} className="panel stack">
          <h2 className="spread">
            {title}
            {amount && <span className={amount.tone}>{amount.text}</span>}
          </h2>
          <Pictures pictures={pictures} />
          <Lines lines={lines} />
        </section>
      ))}
    </div>
  );
}
