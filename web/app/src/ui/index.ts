export { Button, IconButton } from "./button";
export { type Option, Segmented, Select, Switch } from "./choices";
export { classes } from "./classes";
export { Dialog } from "./dialog";
export { Caption, Card, Figures, Page, Panel, Row, Stage, Workspace } from "./layout";
export { Notice, type Tone } from "./notice";
export { Progress } from "./progress";
export { TextField } from "./text-field";
