// Text and controls. Using one sends its name to the core.

import { createContext, useContext, type ReactElement, type ReactNode } from "react";

import type { Choice, Control, Field, Line } from "./scene";

type Use = (name: string, value?: string | number) => void;

export const UseContext = createContext<Use>(() => undefined);

export function Lines({ lines = [] }: { lines?: Line[] }): ReactElement {
  return (
    <>
      {lines.map(
        ({ text, tone }, index) =>
          text && (
            <p key={index} className={tone}>
              {text}
            </p>
          ),
      )}
    </>
  );
}

/** One that is disabled keeps the focus, as it is often disabled for only a moment. */
export function Button({ control, children }: { control: Control; children?: ReactNode }): ReactElement {
  const use = useContext(UseContext);
  return (
    <button
      type="button"
      className={`look-${control.look}`}
      aria-disabled={!control.enabled}
      data-key={control.key || undefined}
      onFocus={({ currentTarget }) => {
        currentTarget.dataset.isTabbedTo = String(currentTarget.matches(":focus-visible"));
      }}
      onClick={() => use(control.name)}
    >
      {children ?? control.label}
    </button>
  );
}

export function Buttons({ controls, className }: { controls: Control[]; className: string }): ReactElement {
  return (
    <div className={`buttons ${className}`}>
      {controls.map((control) => (
        <Button key={control.name} control={control} />
      ))}
    </div>
  );
}

export function TextField({ field }: { field: Field }): ReactElement {
  const use = useContext(UseContext);
  return (
    <label className="field">
      <span className="muted">{field.name}</span>
      <input
        key={field.name}
        type="text"
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        defaultValue={field.value}
        maxLength={field.longest}
        onChange={({ target }) => use(field.name, target.value)}
      />
    </label>
  );
}

const mostOptionsInRow = 3;

export function Chooser({ choice }: { choice: Choice }): ReactElement {
  const use = useContext(UseContext);
  const { name, options, chosen, note } = choice;
  const isList = options.length > mostOptionsInRow || options.join().length > 40;
  return (
    <fieldset className="field">
      <legend className="muted">{name}</legend>
      {isList ? (
        <select aria-label={name} value={chosen} onChange={({ target }) => use(name, target.value)}>
          {options.map((option, index) => (
            <option key={option} value={index}>
              {option}
            </option>
          ))}
        </select>
      ) : (
        <div className="buttons">
          {options.map((option, index) => (
            <button
              key={option}
              type="button"
              className={index === chosen ? "look-selected" : ""}
              aria-pressed={index === chosen}
              onClick={() => use(name, index)}
            >
              {option}
            </button>
          ))}
        </div>
      )}
      <p className="muted small">{note}</p>
    </fieldset>
  );
}
