// What we use of vendor/idiomorph.min.js, which a page loads as a global.

declare const Idiomorph: {
  morph(
    old: Element,
    next: NodeList,
    options: {
      morphStyle: "innerHTML";
      callbacks?: {
        beforeNodeMorphed?(old: Node, next: Node): boolean;
        beforeAttributeUpdated?(name: string): boolean;
      };
    },
  ): void;
};
