// What we use of the events that Telegram's apps send to a Mini App, and how they arrive.

export type Theme = { bg_color?: string; text_color?: string };
export type Insets = Record<"top" | "right" | "bottom" | "left", number>;

export interface TelegramEvents {
  theme_changed: { theme_params: Theme };
  safe_area_changed: Insets;
  content_safe_area_changed: Insets;
  viewport_changed: { height: number; is_state_stable: boolean };
  back_button_pressed: unknown;
  visibility_changed: { is_visible: boolean };
}

interface Receiver {
  receiveEvent(eventType: string, eventData: unknown): void;
}

declare global {
  interface Window {
    TelegramWebviewProxy?: { postEvent(eventType: string, json: string): void };
    TelegramGameProxy: Receiver;
    Telegram: { WebView: Receiver };
  }
}
