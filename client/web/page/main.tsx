import "./styles/page.css";

import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

import { UseContext } from "./controls";
import { Core } from "./core";
import { pressShortcut } from "./keys";
import { PageView } from "./layout";
import { paintPictures } from "./picture";
import type { Scene } from "./scene";
import { allowSound } from "./speaker";

async function start(element: HTMLElement): Promise<void> {
  const root = createRoot(element);
  const use = (name: string, value: string | number = ""): void => core.use(name, value);
  let lastScene = "";
  const core = await Core.load((text, pixels) => {
    if (text !== lastScene) {
      lastScene = text;
      const scene = JSON.parse(text) as Scene;
      flushSync(() =>
        root.render(
          <UseContext.Provider value={use}>
            <PageView scene={scene} />
          </UseContext.Provider>,
        ),
      );
    }
    paintPictures(pixels);
  });
  core.open(location.href);

  addEventListener("popstate", () => core.open(location.href));
  for (const news of ["online", "pageshow", "visibilitychange"]) addEventListener(news, () => core.wake());
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound, true);
  addEventListener("keydown", pressShortcut);
}

function giveUp(notice: "unable" | "broken"): void {
  document.getElementById("page")?.remove();
  document.getElementById(notice)?.removeAttribute("hidden");
}

document.getElementById("reload")?.addEventListener("click", () => location.reload());
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) giveUp("broken");
});
const element = document.getElementById("page");
if (element && typeof WebAssembly === "object") {
  start(element).catch((error: unknown) => giveUp(error instanceof WebAssembly.CompileError ? "unable" : "broken"));
} else {
  giveUp("unable");
}
