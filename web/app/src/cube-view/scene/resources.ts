import { MeshBasicMaterial, type BufferGeometry, type Material } from "three";

type Resource = BufferGeometry | Material;

/** Makes each geometry or material once, and frees them all together. */
export class Resources {
  readonly #made = new Map<string, Resource>();

  get<T extends Resource>(name: string, make: () => T): T {
    if (!this.#made.has(name)) this.#made.set(name, make());
    return this.#made.get(name) as T;
  }

  dispose() {
    for (const resource of this.#made.values()) {
      if (resource instanceof MeshBasicMaterial) resource.map?.dispose();
      resource.dispose();
    }
    this.#made.clear();
  }
}
