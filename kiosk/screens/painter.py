"""Puts shapes on a surface, and touches only the pixels that have changed."""

from collections.abc import Sequence

import pygame

from kiosk.common.faults import contained
from kiosk.screens.shapes import Shape, Sprites

_MOST_PATCHES = 40


class Painter:
    def __init__(self, surface: pygame.Surface, rotate: int = 0) -> None:
        """`rotate` turns the picture clockwise on its way to the surface."""
        self._surface, self._rotate = surface, rotate
        self.size = (surface.height, surface.width) if rotate % 180 else surface.size
        self._canvas = pygame.Surface(self.size, 0, surface) if rotate else surface
        self.sprites = Sprites(most_pixels=max(500_000, surface.width * surface.height))
        self._painted: set[Shape] = set()

    def paint(self, shapes: Sequence[Shape]) -> list[pygame.Rect]:
        """Gives the parts of the surface that changed."""
        wanted = set(shapes)
        patches = self._patches([pygame.Rect(shape.rect) for shape in wanted ^ self._painted])
        self._painted = wanted
        rects = [shape.rect for shape in shapes]
        for patch in patches:
            self._canvas.set_clip(patch)
            for index in patch.collidelistall(rects):
                with contained(type(shapes[index]).__name__):
                    shapes[index].paint(self._canvas, self.sprites)
        self._canvas.set_clip(None)
        return [self._turn(patch) for patch in patches] if self._rotate else patches

    def _patches(self, changed: list[pygame.Rect]) -> list[pygame.Rect]:
        patches: list[pygame.Rect] = []
        for rect in changed:
            while (touched := rect.collidelist(patches)) >= 0:
                rect.union_ip(patches.pop(touched))
            patches.append(rect)
        if len(patches) > _MOST_PATCHES:
            patches = [patches[0].unionall(patches)]
        return [inside for patch in patches if (inside := patch.clip(self._canvas.get_rect()))]

    def _turn(self, patch: pygame.Rect) -> pygame.Rect:
        across, down = self.size[0] - patch.right, self.size[1] - patch.bottom
        corner = {90: (down, patch.x), 180: (across, down), 270: (patch.y, across)}[self._rotate]
        return self._surface.blit(
            pygame.transform.rotate(self._canvas.subsurface(patch), -self._rotate), corner
        )
