import { Box, ChartNoAxesColumnIncreasing, Compass, ScanLine, Waypoints } from "lucide-preact";

export const ROUTES = [
  {
    path: "/",
    label: "Solve",
    title: "Solve my cube",
    icon: ScanLine,
    load: () => import("../solve/page"),
  },
  {
    path: "/play/cube",
    label: "Cube",
    title: "Play the cube",
    icon: Box,
    load: () => import("../play/cube/page"),
  },
  {
    path: "/play/reverse",
    label: "REVERSE",
    title: "Play REVERSE",
    icon: ChartNoAxesColumnIncreasing,
    load: () => import("../play/reverse/page"),
  },
  {
    path: "/play/bridgit",
    label: "Bridg-It",
    title: "Play Bridg-It",
    icon: Waypoints,
    load: () => import("../play/bridgit/page"),
  },
  {
    path: "/explore",
    label: "Explore",
    title: "Explore",
    icon: Compass,
    load: () => import("../explore/page"),
  },
] as const;

export type Route = (typeof ROUTES)[number];
