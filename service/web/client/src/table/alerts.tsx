import { useEffect } from "preact/hooks";
import { act } from "../ui/actions";
import { say } from "../ui/language";
import { remembered } from "../ui/remembered";

const sound = remembered("mazzo.sound", false);
const notifications = remembered("mazzo.notifications", false);

function chime() {
  const audio = new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.2 })];
  volume.gain.exponentialRampToValueAtTime(0.001, 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  setTimeout(() => audio.close(), 1000);
}

function notify(text: string): Notification | undefined {
  try {
    const notification = new Notification(text, { icon: "static/icon.svg" });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Chrome on Android allows notifications only from a service worker.
  }
}

/** Tells a player who is looking elsewhere of each `decision` that they owe, in the ways that they have asked for. */
export function useAlert(decision: number | null, text: string) {
  useEffect(() => {
    if (!decision || document.hasFocus()) return;
    if (sound.get()) chime();
    const notification = notifications.get() ? notify(text) : undefined;
    return () => notification?.close();
  }, [decision]);
}

export function Alerts() {
  const [chimes, notifies] = [sound.use(), notifications.use()];
  function chooseSound() {
    sound.set(!chimes);
    if (!chimes) chime();
  }
  async function chooseNotifications() {
    const allowed = notifies || (await Notification.requestPermission()) === "granted";
    notifications.set(allowed && !notifies);
    if (!allowed) throw new Error(say("this_browser_blocks_notifications_from_mazzo"));
  }
  return (
    <fieldset class="alerts">
      <legend>{say("if_it_is_my_turn")}</legend>
      <label class="check">
        <input type="checkbox" checked={chimes} onChange={chooseSound} /> {say("play_a_sound")}
      </label>
      {"Notification" in window && (
        <label class="check">
          <input
            type="checkbox"
            checked={notifies}
            onChange={({ currentTarget: box }) =>
              act(chooseNotifications).then(() => (box.checked = notifications.get()))
            }
          />{" "}
          {say("show_a_notification")}
        </label>
      )}
    </fieldset>
  );
}
