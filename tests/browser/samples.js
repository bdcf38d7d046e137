// Names, verdicts and scenarios that several specs use.

export const PAD = {
  A: "Gamepad_FaceButton_Bottom",
  B: "Gamepad_FaceButton_Right",
  X: "Gamepad_FaceButton_Left",
  Y: "Gamepad_FaceButton_Top",
  LB: "Gamepad_LeftShoulder",
  Start: "Gamepad_Special_Right",
  Up: "Gamepad_DPad_Up",
  Down: "Gamepad_DPad_Down",
};

export const JUMPED = "Space fired IA_Jump, and Hero heard it.";
export const VANISHED = "EquipButton took the key, so IA_Use never saw it.";
export const MAP_TAKEN = "MapButton took the key, so Hero never heard IA_Map.";

export const WAVED = "K fired IA_Wave, and Hero heard it.";

/** A small scenario whose last verdict is `WAVED`. */
export const wave = (script = "1 press K\n3 release K") => `version = 1
title = "Waving"
script = """
${script}
"""
actions = [{ name = "IA_Wave" }]
contexts = [{ name = "IMC", mappings = [{ key = "K", action = "IA_Wave" }] }]
components = [{ name = "Hero", binds = [{ action = "IA_Wave" }] }]
`;
