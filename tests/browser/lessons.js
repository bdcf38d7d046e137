export const SETUP = `version = 1
title = "Who gets E?"

[[actions]]
name = "IA_Talk"

[[actions]]
name = "IA_Use"

[[contexts]]
name = "IMC_Dialogue"
priority = 1
mappings = [{ key = "E", action = "IA_Talk" }, { key = "T", action = "IA_Talk" }]

[[contexts]]
name = "IMC_Default"
mappings = [{ key = "E", action = "IA_Use" }]

[[components]]
name = "Hero"
binds = [{ action = "IA_Talk" }, { action = "IA_Use" }]
`;

export const LESSON = `${SETUP}
[lesson]
panels = ["keyboard", "route", "contexts"]
text = "Two [contexts](term:mapping-context) map [[E]], and one may [claim](rule:claim) it."
summary = "Consuming takes the key."

[[lesson.steps]]
question = "Which action fires?"
choices = [{ text = "Both", reply = "One mapping is dropped." }, { text = "Only talk", right = true }]
text = "Tap [[E]]."
goal = "callback Hero IA_Talk\\nkey E Released"
without = "callback Hero IA_Use"
show = "1 press E\\n10 release E"
after = "The higher context took it."

[[lesson.steps]]
text = "Share the key, and tap it again."
button = "Stop consuming"
change = "set actions.IA_Talk.consume = false"
goal = "callback Hero IA_Use"
show = "1 press E\\n10 release E"
`;

export const PUZZLE = `${SETUP}
[lesson]
panels = ["keyboard", "route", "contexts"]
text = "Make [[E]] use things."
solution = "set actions.IA_Talk.consume = false"

[[lesson.trials]]
text = "[[E]] uses."
show = "1 press E\\n10 release E"
goal = "callback Hero IA_Use"

[[lesson.trials]]
text = "[[T]] still talks."
show = "1 press T\\n10 release T"
goal = "callback Hero IA_Talk"
`;
