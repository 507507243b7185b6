import { Settings2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Caption, Dialog, IconButton, Segmented, Switch } from "../ui";
import { letters, motion, theme } from "./settings";

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings2} label="Settings" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <Segmented
            label="Theme"
            options={[
              { value: "system", label: "Automatic" },
              { value: "light", label: "Light" },
              { value: "dark", label: "Dark" },
            ]}
            value={theme.value}
            onChange={(value) => (theme.value = value)}
          />
          <Segmented
            label="Motion"
            options={[
              { value: "system", label: "Automatic" },
              { value: "full", label: "Full" },
              { value: "reduced", label: "Reduced" },
            ]}
            value={motion.value}
            onChange={(value) => (motion.value = value)}
          />
          <Switch
            label="Letters on the colours"
            checked={letters.value}
            onChange={(checked) => (letters.value = checked)}
          />
          <Caption>Everything happens on this device. No picture or game is sent anywhere.</Caption>
        </Dialog>
      )}
    </>
  );
}
