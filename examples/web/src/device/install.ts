// Fullscreen and installing.

import { signal } from "@preact/signals";

export function toggleFullscreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Set while the browser offers to install the game. */
export const install = signal<(() => void) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.value = () => {
    install.value = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});

/**
 * An iPhone or iPad never offers to install, and gives an installed game storage of its own. Only its browsers have
 * `standalone`, and of Apple's only they have a touch screen.
 */
const standalone = navigator.maxTouchPoints > 0 ? (navigator as { standalone?: boolean }).standalone : undefined;
export const isInstalledByHand = standalone === true;
export const mustInstallByHand = standalone === false;
