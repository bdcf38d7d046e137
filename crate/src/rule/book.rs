//! The rules themselves. `docs/rules.md` is generated from this file.

use super::{Basis, Entry};

macro_rules! book {
    ($($chapter:literal { $($rule:ident $id:literal $basis:ident $title:literal $text:literal)+ })+) => {
        /// A rule of the model. Its id never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule { $($(#[doc = $title] $rule,)+)+ }

        pub(super) const RULES: &[Rule] = &[$($(Rule::$rule,)+)+];

        const ENTRIES: &[Entry] = &[$($(
            Entry { id: $id, chapter: $chapter, basis: Basis::$basis, title: $title, text: $text },
        )+)+];

        impl Rule {
            pub(super) fn entry(self) -> &'static Entry {
                &ENTRIES[self as usize]
            }
        }
    };
}

book! {
    "The route" {
        Route "route" Documented "The first gate that takes an event ends its journey"
        "An event meets the input preprocessors, the focused or hovered widgets, the viewport, the UI action router and last of all player input, where Enhanced Input reads it. Gates after the one that takes it never learn of it."

        FrameOrder "frame-order" Inferred "A frame routes, evaluates, then ticks the UI"
        "Script commands come first, and each device event is routed as it arrives. Enhanced Input then evaluates, runs callbacks and does any pending rebuild. The router ticks last: new nodes, the active root, its config and focus, and holds."

        LostFocus "lost-focus" Choice "The page lets go of keys that it can no longer watch"
        "A browser sends no key up once the page has lost focus or is hidden. The recorder releases everything at that moment and marks those releases as forced."

        Fired "fired" Choice "An action has fired when somebody has heard it"
        "That takes a component's bind to run, a polling bind to read a new value, or an ability or the character to use it. Reaching Triggered is not enough. A widget has fired when it has clicked or one of its bindings has run."

        Budget "command-budget" Choice "Handlers share a budget for each frame"
        "Handlers may run 10,000 commands in a frame. The rest are dropped, with a warning in the trace."
    }

    "Preprocessors" {
        PreprocessorOrder "preprocessor-order" Source "Preprocessors run by group, then by position"
        "A preprocessor's number is a place in its group's list, and -1 appends. CommonInput is in PreGame, so it runs before the analog cursor in Game. Enhanced Input's own preprocessor serves only the world subsystem and never consumes."

        MethodSwitch "method-switch" Source "A key down or a mouse move sets the input method"
        "Key ups and gamepad axes do not. The switch comes before routing, so the first gamepad press is already gamepad input. It applies the leafmost config and focus again and resets buttons' holds, and so does every mapping rebuild."

        MethodThrash "method-thrash" Source "Thrashing locks the method to mouse and keyboard"
        "After more than 30 switches in a row, each within 3 s of the one before, the method stays MouseAndKeyboard until a switch is tried 1 s or more later. Events are routed all the same."

        MethodFilter "method-filter" Source "A filtered input method loses everything but its releases"
        "While any reason to filter a method remains, CommonInput consumes that method's downs, axes and mouse moves. Ups pass."

        OutOfFocus "out-of-focus" Source "In the background, CommonInput looks away"
        "It neither switches nor filters, unless Allow Out Of Focus Device Input is on and the event is from a gamepad."

        AcceptClick "accept-click" Source "Gamepad Accept becomes a left click"
        "The analog cursor takes Accept when the viewport does not hold the mouse, or when the config's capture mode forwards the first mouse down. The input mode plays no part. It asks the router first; if no binding consumes, a press or release becomes a left mouse event and a repeat is swallowed."

        CursorPlace "cursor-place" Choice "The analog cursor rests on the focused widget"
        "There is no pixel geometry, so a synthetic click always lands on the focused widget, or on the viewport when that has focus or holds the mouse. The Accept release always ends at the cursor."

        StickKeys "stick-keys" Source "The analog cursor swallows the left stick's direction keys"
        "It does so while the method is Gamepad and the viewport does not hold the mouse. The stick's axes pass."

        ClickAction "click-action" Source "The default click action only changes an icon"
        "A hovered button shows that action's key, but nothing is bound to it. Accept is fixed by the platform and still clicks."

        Remedies "remedies" Choice "Four remedies can be switched on"
        "They stand for code that a project would add: holds for Enhanced Input actions, Accept clicking only in Menu mode, the click action bound while a button is hovered, and a pressed look for shortcuts. All are off by default, as in the engine."
    }

    "Focus and the viewport" {
        FocusFirst "focus-first" Source "Focused widgets see a key before the router does"
        "A key down tunnels to the focused widget and bubbles back; ups and axes only bubble. Disabled widgets are passed over. Neither activation nor the input mode matters. If the viewport is not on the focus path, no key reaches the game."

        Navigation "navigation" Source "A focused widget takes navigation keys, even with nowhere to go"
        "Arrows, the d-pad, Tab and the left stick past 0.5 all navigate. A held stick repeats after 0.5 s and then every 0.25 s, twice as fast past 0.9. Key ups travel on. With focus on the viewport these are ordinary keys."

        NavigationOrder "navigation-order" Choice "Navigation follows list order"
        "Up, Left and Shift+Tab go back; Down, Right and Tab go on. Focus stays among one screen's widgets, unless that screen turns confine_focus off, and stops at the ends. Only the stick sample that begins a push is consumed, and a held stick repeats on the router's tick without new samples."

        ButtonKeys "button-keys" Source "A focused button takes Space and Accept"
        "It looks pressed at once and clicks on release. A common button lets Enter through to the router; a plain UMG button takes that too."

        TextBox "text-box" Inferred "A focused text box takes typing keys"
        "Letters, digits, punctuation, Space, Enter and the editing keys stop there on the way down. Their releases travel on."

        Pointer "pointer" Source "Mouse buttons go to whoever holds the mouse, or else to what is under it"
        "A button takes a left press and clicks if the release comes while it is still hovered. Buttons other than left, right and middle are sent along the focus path as keys."

        ClickFocus "click-focus" Inferred "A mouse down moves focus"
        "Focus goes to the nearest focusable widget under the pointer, or else to the viewport. It also falls back to the viewport when the focused widget is hidden or removed."

        ViewportCapture "viewport-capture" Source "Without capture, the viewport drops a mouse down"
        "It forwards a down only if it already holds the mouse or its capture mode says so, and takes the mouse afterwards. Ups and double clicks always pass, so under NoCapture the game gets every second click."

        StartCapture "start-capture" Choice "With no config, the viewport starts out holding the mouse"
        "That is how a game launches, so a scenario without widgets gets its mouse buttons and gamepad Accept unchanged."

        ViewportClient "viewport-client" Source "The viewport client comes before the router"
        "An open console, the fullscreen toggle and the override hook can each take a key first. With any client other than CommonGameViewportClient, no key reaches the router, Menu mode blocks nothing and there is no analog cursor."

        ClassicModes "classic-modes" Inferred "Set Input Mode does not tell the router"
        "The calls change the viewport alone. The router keeps its mode and skips a later request for the config it thinks it has. UI Only drops input after the router's turn. Game Only takes the mouse, which lifts a Menu block."

        FocusFlush "focus-flush" Source "The viewport flushes keys when it loses focus"
        "Held game actions end when focus moves to a widget, unless the project turns that off."
    }

    "The action router" {
        MenuBlock "menu-block" Source "Menu mode blocks the game"
        "Whatever no binding consumes is kept from player input: presses, repeats, releases and axes, whether or not any screen is active. Game and All never block."

        MenuCapture "menu-capture" Source "Menu mode blocks nothing while the viewport holds the mouse"
        "A Menu config with a permanent capture mode therefore lets every unbound key through."

        BindingMode "binding-mode" Source "A binding works in its own mode and in All"
        "Its mode is Menu unless set. A binding whose own mode is All works only when the active mode is All."

        BindingOrder "binding-order" Source "Persistent bindings, then the active root, then domains"
        "Within the active root, children are asked before their parent, oldest first, whatever is in front or focused. Within a node, bindings go in the order they were attached. The first that consumes ends the search."

        ActiveRootOnly "active-root-only" Source "Only the active root's bindings are asked"
        "Other roots are silent even while activated and visible, unless they belong to an action domain."

        Receiving "receiving" Source "A deactivated screen hides every binding inside it"
        "A node is asked only while it and all the nodes above it are activated. Persistent bindings are exempt."

        BindingEvent "binding-event" Source "A binding takes one kind of event"
        "Normally that is the press. The repeats and the release of a consumed press travel on, so holding the key can still start a game action. Axes never match a binding."

        Reachable "reachable" Source "A binding's owner must be reachable"
        "The owner and its ancestors below the screen must be enabled, visible and hit-testable. The screen's own visibility is not checked. A persistent binding is checked all the way up, or not at all if it is shown in the action bar."

        Registration "registration" Source "Some bindings are never registered"
        "That goes for a widget's second binding of one action and event, a binding with no screen at or above it that is not persistent, and an Enhanced Input binding while Enhanced Input support is off."

        KeyNotAction "key-not-action" Source "The UI consumes the key, not the action"
        "When a consuming binding matches, player input never gets the press, so every game action on that key stays silent. A binding that does not consume lets the search go on."

        BindingKeys "binding-keys" Source "An Enhanced Input binding's keys are those of the live mappings"
        "If no applied context maps the action, or a higher context has claimed the key, the binding does not have it. Triggers, modifiers and chords are ignored."

        Generic "generic" Documented "A generic action runs its binding and is not injected"
        "The button clicks, and Enhanced Input listeners get nothing. The flag comes from the action's metadata asset: its entry for the action, or else its fallback. With no asset, an action is generic."

        NonGeneric "non-generic" Documented "A non-generic action is injected and does not run its binding"
        "There is no click and no back. The key is consumed all the same, and the action is injected for one evaluation, which works even in Menu mode."

        Back "back" Source "A back handler is an ordinary Menu binding"
        "It deactivates its screen, unless an override deals with the action, and consumes the key either way. It does not work in Game mode, and a root does not pass back to the root behind it."

        Domains "domains" Source "Action domains are asked last, in table order"
        "Their activated roots are asked from the highest layer down. Each domain says when to stop between its roots and before later domains: if one is active, if one consumed, or never."

        HoldPass "hold-pass" Source "Holds are asked before all other bindings"
        "A press starts the hold and is consumed. The handler runs once, when the time is up and the key is still down. Deactivating the screen cancels it."

        HoldClock "hold-clock" Choice "A UI hold is timed from the frame of its press"
        "A hold of 1 s at 60 frames a second, pressed in frame 1, completes on the router's tick in frame 61."

        GeneratedPress "generated-press" Source "A hold let go within 0.25 s becomes a press, for the UI only"
        "The router makes one extra normal pass for it. The game never gets that press. Let go later than 0.25 s but before the hold completes, and nothing fires."

        Rollback "rollback" Source "Hold progress can drain instead of resetting"
        "It drains at a rate that empties a full bar in the rollback time, and a new press resumes from what is left. No more seconds are kept than the rollback time."

        NoEnhancedHold "no-enhanced-hold" Source "An Enhanced Input action cannot be a UI hold"
        "The router ignores its Hold trigger and fires on the press. A button that requires a hold refuses that click, so its shortcut eats the key and does nothing."

        ActionBar "action-bar" Source "The action bar lists bindings without checking that they work"
        "It shows flagged bindings that have a key for the current method, by nav-bar priority and then age, with back last. Tag bindings and domain roots are left out. Mode and reachability are not looked at."
    }

    "Screens and input configs" {
        NextTick "next-tick" Source "A new screen gets its node on the router's next tick"
        "Until then it has no live bindings and its config is not applied."

        StartNodes "start-nodes" Choice "An inactive screen is in the UI from the start, unless a stack or queue holds it"
        "It has its node and its layer, so activating it takes effect at once. An inactive child of a stack or queue does not exist until it is pushed."

        ActiveRoot "active-root" Source "The activated root with the highest paint layer is the active root"
        "A root is a modal screen, or one with no screen above it. A challenger must be strictly higher, and visibility is not considered. When the active root deactivates there is none until the next tick."

        Leafmost "leafmost" Source "The leafmost node decides the config and the focus"
        "It is found by descending through activated screens that support activation focus, taking the highest layer. The search starts at a child that has just activated, so the latest one wins. It has no say in the order of bindings."

        Config "config" Source "The config is the leafmost screen's, or the nearest one above it"
        "If there is none, the default of Menu with NoCapture applies, unless Enable Default Input Config is off. Until a config has been applied the mode counts as All."

        NoHistory "no-history" Source "Nothing restores an earlier config"
        "When the last menu deactivates and no other screen has a config, the mode stays Menu. The config is forgotten only when the last root is removed. A config set by code lasts until the leafmost one is next applied."

        MenuFlush "menu-flush" Source "Entering Menu mode flushes the game's keys"
        "It happens before the next evaluation, because the blocked releases would otherwise leave actions stuck."

        DesiredFocus "desired-focus" Source "Focus follows the leafmost screen"
        "It goes to the remembered widget if the screen restores focus, or else to its desired target. Failing those it stays if already inside, or goes to the screen if focusable, or to the viewport."

        Containers "containers" Source "A stack shows its newest screen, a queue its oldest"
        "A push deactivates the old top of a stack at once. A shown screen that deactivates is removed, and the next one activates."

        Transition "transition" Inferred "A container switches halfway through its transition"
        "Meanwhile it shields itself from the pointer, but not from keys."

        ScreenContext "screen-context" Source "A screen adds its context on activation and removes it on deactivation"
        "Additions are not counted, so the first screen to deactivate removes a shared context for everyone."
    }

    "Keys and mapping contexts" {
        KeyState "key-state" Source "Player input collects events and reads them once a frame"
        "A digital key's value follows its last event, and its down flag follows whether presses or releases were more. Analog samples in a frame add up. With no sample a stick keeps its value and the mouse goes to zero. On arrival, player input answers handled to a mapped press and to every release or repeat, whether or not anything fires."

        Idle "idle" Source "A mapping whose key is idle is not evaluated"
        "It runs on the press frame, the held frames and one release frame. Otherwise its modifiers and triggers keep their memory untouched. Only Combo runs every frame."

        SameFrameTap "same-frame-tap" Source "A press and release in one frame is lost"
        "The mapping is evaluated with zero. The wheel keys are rescued, and after 5.5 so is every digital key."

        LoneRepeat "lone-repeat" Source "A repeat can stand in for a missing press"
        "If it is the first event that player input has had for the key, or the first since a flush, the key goes down."

        AnyKey "any-key" Source "AnyKey follows one digital key at a time"
        "It picks a key pressed in this frame and stays with it until that key is released."

        AxisConfig "axis-config" Source "Mouse axes get hidden modifiers"
        "Their legacy axis settings go to the front of the mapping's modifiers; the stock one scales by 0.07. Other keys are read raw, unless the project says otherwise."

        Applied "applied" Documented "Only applied contexts map keys"
        "Adding a context again only changes its priority, and one removal removes it."

        Claim "claim" Source "A higher context claims a key for good"
        "The claim is settled at the rebuild, if the action consumes input and has no chord, and holds whether or not that action ever fires. It is for the exact key, and never hides a mapping of the same context. Reserve All Mappings plays no part."

        TiedPriority "tied-priority" Choice "Among equal priorities, the last added comes first"
        "The engine leaves this order unspecified, so the trace warns when tied contexts share a key."

        Duplicate "duplicate" Source "Bare duplicates collapse"
        "Of mappings with the same key and action and no modifiers or triggers, only the first stays. A mapping with no action is dropped."

        Rebuild "rebuild" Documented "A context change waits for the end of the frame"
        "It first affects the next frame's evaluation, unless it is forced. A rebuild with flush also forgets every action's state without sending events."

        IgnoreHeld "ignore-held" Documented "A new Boolean mapping ignores a key that is already down"
        "It waits for the release. Axis actions never wait, and if any request in a rebuild turns the option off, nothing waits."

        Survival "survival" Source "A mapping that looks the same survives a rebuild"
        "Same key, same action and the same kinds of modifiers and triggers is enough. The old one is kept with its timers and its old settings."

        LostMapping "lost-mapping" Source "An action that loses its last mapping is closed"
        "From 5.5 it gets one more evaluation and ends with Completed or Canceled, unless the rebuild was forced inside a callback. In 5.3 it ends in silence."

        Remap "remap" Source "A remapped mapping takes every key in its row"
        "User settings must be on and the context registered. Only keys of the original's family count, mappings that share a name share a row, and claims use the new keys."

        Flush "flush" Source "A flush lets go of every key"
        "From outside a callback it acts as a release, so Released and Tap can fire. From inside one, mappings go straight to idle and their triggers never see the release. Events that have arrived but not been read survive it, so a key pressed in the very frame that a menu opens can stick."

        Injection "injection" Source "An injection stands in for a mapping for one evaluation"
        "It needs no key and no context. In the first frame without it, the action is evaluated once with zero. Triggers passed along with it never see that zero. Continuous injection first shows a frame after it is asked for."

        InputClasses "input-classes" Documented "Enhanced Input needs its own player input and component classes"
        "With the project's default classes left as the old ones, only legacy mappings work."
    }

    "Modifiers" {
        ValueType "value-type" Source "A value is cut to the action's type before and after every modifier"
        "A stick on a 1D action loses y before a modifier can move it. A Boolean keeps x unrounded, and is true from a length of 0.0001."

        ModifierOrder "modifier-order" Documented "Mapping modifiers run before the merge, action modifiers after it"
        "Each works on the result of the one before, and neither list replaces the other. A Collection is its members written out."

        BooleanModifier "boolean-modifier" Source "Several modifiers do nothing on a Boolean action"
        "They are DeadZone, Scalar, Exponential, ScaleByDeltaTime and SmoothDelta. Negate makes it -1, which is still true."

        DeadZone "dead-zone" Source "DeadZone maps the range between its limits to 0 to 1"
        "Axial works on each component and Radial on the length, which it also caps at 1. UnscaledRadial only cuts, and on a 1D action it zeroes every negative input."

        Smooth "smooth" Inferred "Smooth returns its input unchanged"
        "The engine's version never starts averaging. Keytrace's optional frames setting gives the moving average that its name promises."

        SmoothDelta "smooth-delta" Inferred "SmoothDelta gives the smoothed direction of change"
        "It does not smooth the value itself. Every rebuild also runs it once, with no time passed."

        Curves "curves" Source "A user curve zeroes any axis that has no curve"
        "Keytrace joins a curve's points with straight lines and holds the end values beyond them."

        NotSimulated "not-simulated" Choice "An unregistered Custom class is not simulated"
        "Such a modifier passes its value on and such a trigger acts as Down. Every action that it could affect, through chords and combos too, is marked."
    }

    "Triggers and events" {
        NoTrigger "no-trigger" Source "With no trigger, any non-zero value triggers"
        "A stick at 0.1 is enough, which it would not be for Down."

        Actuation "actuation" Documented "A trigger is actuated at or above its threshold"
        "The default is 0.5 and the sign does not matter. Down triggers while actuated, Pressed on the first such frame, and Released on the frame after the last."

        Precision "precision" Choice "Times and thresholds are 32-bit"
        "Timers are running sums, so a 1 s Hold at 60 frames a second triggers in frame 61. A value's length is rounded to 32 bits before it meets a threshold, so 0.3 reaches a threshold of 0.3."

        Hold "hold" Source "Hold triggers once the held time reaches its limit"
        "The press frame counts. It then triggers every frame, or just once if one-shot. HoldAndRelease triggers on release, counting the release frame too. Time is undilated unless the trigger asks otherwise."

        Tap "tap" Source "Tap triggers on a release that comes soon enough"
        "It is canceled as soon as the held time reaches its limit, with the key still down. RepeatedTap needs several taps, each within its delay of the last."

        Pulse "pulse" Source "Pulse triggers each time the held time passes another interval"
        "The comparison is strict, and at most one pulse fires in a frame."

        Chord "chord" Source "A chord needs its action to have triggered earlier in the same pass"
        "A context's mappings are regrouped so that this works, but a chord action mapped only in a lower context comes too late. A chord with no other trigger fires once more on its key's release frame."

        ChordBlocker "chord-blocker" Source "A chord that triggers blocks later mappings of its key"
        "The engine adds the blocker itself, across contexts, with a tiny Down where the mapping has no explicit trigger."

        Combo "combo" Source "A combo advances on its steps' events, a frame late"
        "It restarts on a cancel action, on a step out of order, or when a step's time runs out. In 5.3 it is also Ongoing whenever its first action shows any event."

        Tally "tally" Documented "Explicit triggers are alternatives; implicit ones are all required"
        "Any blocker overrules them. An action keeps the result of its best mapping, the later one on a tie, and adds its own triggers to that."

        Cap "cap" Source "A mapping's triggers can cap the action's"
        "The action then gets no further than its mapping did. Up to 5.5 the cap is on if the action's last mapping was evaluated and has triggers; later it comes from the mapping that was kept."

        Accumulation "accumulation" Documented "Mappings merge by highest absolute value, or by sum"
        "Highest goes component by component and the later mapping wins a tie, so opposite keys do not cancel. In 5.3 a mapping whose triggers say None adds nothing."

        Events "events" Documented "Events follow from the change of state"
        "Leaving None is Started. Ending from Triggered is Completed, and ending from Ongoing is Canceled. Events belong to the action, not to a key."

        ShownValue "shown-value" Documented "Callbacks see zero unless the action is Triggered"
        "Newer engines show the stored value for every event; real_values switches that."

        Pause "pause" Source "Pause forces an action to None"
        "Its modifiers and triggers still run, so a Hold keeps counting and a Pressed is lost. Trigger When Paused exempts it."
    }

    "Components and handlers" {
        Stack "stack" Source "Events go down the input stack to every component that binds them"
        "From the top: pushed actors by priority, the controller, levels, then the possessed pawn. Within a component, Started callbacks run first, in reverse order of binding."

        BlockInput "block-input" Source "Block Input hides every action from the components below"
        "Missed events are not replayed. Only an Enhanced component blocks Enhanced callbacks. After 5.5, a single bind can also consume its action."

        Possession "possession" Source "Only the possessed pawn listens"
        "Contexts and action states belong to the player, so a key held across a change gives the new pawn Triggered without Started."

        ChordCallbacks "chord-callbacks" Documented "A chord silences its chord action's callbacks"
        "It does so only in a component that binds the chorded action's Triggered."

        Legacy "legacy" Source "Legacy mappings read the same keys"
        "Their callbacks run after all Enhanced ones, or after 5.5 component by component. A consuming one hides its key from legacy binds further down. An action hides its keys from them only on the events it chooses. That Shift+E masks a plain E within one component is recalled, and unchecked."
    }

    "Abilities and targeting" {
        AbilityPress "ability-press" Source "A press confirms, or else cancels, or else activates"
        "The confirm input is consumed if any task listens for confirm, and then the cancel input likewise. Otherwise each bound ability tries to activate, or is only told of the press if it is active. Releases are never consumed. An action is pressed when it becomes Triggered."

        ConfirmListeners "confirm-listeners" Source "One confirm reaches every listener, once"
        "The list is emptied, and then all who were on it are called. Cancel has a list of its own. Target Confirm and Target Cancel bypass both, and go to every live target actor."

        ConfirmationTypes "confirmation-types" Source "Only User Confirmed listens to the inputs"
        "Instant confirms as its task starts. Custom waits for the ability or its actor to confirm. So does Custom Multi, whose task outlives its data."

        TargetTask "target-task" Source "Each machine's task fires Valid Data or Cancelled"
        "A client sends first and then fires, without waiting. There is no timeout. Confirming by task name skips the actor's refusal. Cancelling by name takes a frame, and the server is not told."

        AbilityEnd "ability-end" Choice "An ability ends itself after its task and its cast"
        "Unless auto_end is off. A client tells the server that it has ended, which ends the server's copy too. The server tells the client only after rejecting its data."

        RefusedConfirm "refused-confirm" Inferred "A refused confirm uses up the listener"
        "The task goes on waiting, but later confirm presses pass it by. Cancel and Target Confirm still work. With listen_again it binds confirm anew."

        WhoSpawns "who-spawns" Source "By default the server has no target actor"
        "A machine spawns one if the player is there, if the class replicates, or if it produces its data on the server."

        ActorReuse "actor-reuse" Source "The stock task destroys its actor"
        "It does so even with an actor that it was handed. Reuse takes a task of one's own, which must remove the actor's confirm and cancel bindings, or they consume another press."

        Aiming "aiming" Source "A trace goes from its start through what the camera sees"
        "The camera's ray ends where it leaves the ability's range. The ability's own ray has the whole range, and passes through the caster and whatever the filter rejects. A miss is still Valid Data."

        GroundTrace "ground-trace" Source "A ground trace refuses a spot where its shape does not fit"
        "It backs off towards the caster until the shape starts clear and lands on something that is no pawn. A spot within twice the radius of the caster is always bad. With no radius every spot is good."

        InstantGround "instant-ground" Inferred "An Instant ground trace waits for ever"
        "Its one confirm comes before its first trace, and is refused."

        TargetTypes "target-types" Source "A target type needs no actor and no upload"
        "Each machine runs it on activating. Use Owner gives the caster. Use Event Data gives the event's hit, or else its target, or else nothing."

        Activation "activation" Documented "The server repeats the checks of an activation"
        "The client activates at once under a new key. If a tag or a cooldown stops the ability on the server, the client ends it and undoes what it predicted."

        ClientSends "client-sends" Source "Target data goes from client to server, under a new key"
        "So does an actor's cancel. With batching, an activation shares one packet with the data and the end that come in its frame. A host sends nothing."

        Prediction "prediction" Documented "A prediction lasts until its key comes back"
        "The client then keeps only what the server sent. A key covers only work done without waiting."

        WireFormat "wire-format" Choice "Bytes that do not decode in full are refused"
        "The layout is Keytrace's own, with the engine's order and limits: 255 entries in a handle and 31 actors in an array, the rest being dropped in silence. Hits are rounded to centimetres."

        Mailbox "mailbox" Source "Early data waits in a slot that holds one value"
        "New data overwrites unread data, and a cancel erases it."

        ServerReceipt "server-receipt" Source "The server's own actor may edit or reject the data"
        "A rejection fires Cancelled, which carries the data. An effect is applied once to each actor of each entry that has an ability system."

        ServerProduced "server-produced" Source "Data that is produced on the server is never sent"
        "Each machine aims in its own world, and the two can disagree. User Confirmed sends a bare confirm. The Custom types send nothing, so the server must confirm for itself."

        TrustedData "trusted-data" Source "Nothing checks target data by default"
        "An actor's check is called only on a server that has the actor, and by default it has none."

        Validation "validation" Choice "Validation reports the first check that fails"
        "In order: a task is waiting; kind, count and ability id; an origin within 100 cm of the caster; range plus 50 cm; real, distinct actors that pass the filter; line of sight, if asked for; and no more charge than the time since activation plus 0.1 s."
    }

    "Scenes and signals" {
        SignalKeys "signal-keys" Choice "The scenes' input manager has a key map of its own"
        "It reads the buttons that get past the UI, beside Enhanced Input, and neither hides a key from the other. One key can have several signals. A flush releases them all."

        SignalStates "signal-states" Source "An action sends one signal a frame, for the state it is in"
        "Pressed ages to Held and Released to inactive, and then the frame's events apply. Keys are not counted: a second key down is Pressed again, and the first key up releases. Actions go in the order they are declared. That is our own choice: a manager that keeps them in a hash table has no fixed order."

        LastEventWins "last-event-wins" Source "The last event of a frame sets the state"
        "A down and an up in one frame send Released alone, and a down and a repeat send Held alone."

        Publish "publish" Measured "Publish calls every listener"
        "What they return is thrown away, so every scene that listens reacts, covered or not."

        Collect "collect" Measured "Collect stops at the first listener that returns true"
        "That holds for one signal in one frame. It blocks no other action on the key, no later Held or Released, and no poll."

        SceneOrder "scene-order" Measured "The newest listener is called first, until a removal reorders them"
        "A removal moves the newest listener into the gap, and connecting again is a removal too. So the top scene goes first only while scenes connect on entering and disconnect on leaving. EnTT promises no order, and before 3.12 it called the oldest first."

        StableOrder "stable-order" Choice "The stable order survives any change"
        "A removal keeps the others in order, and a dispatch goes over a copy of the list, skipping those removed meanwhile. The oldest-first order works the same way from the other end."

        SignalCursor "signal-cursor" Measured "A dispatch counts down over the live list"
        "A listener connected meanwhile waits for the next dispatch. Removing one that has not run yet makes the newest run twice. A listener may dispatch again, and the inner dispatch finishes first."

        SignalOverrun "signal-overrun" Choice "A dispatch that would read past its list is stopped"
        "In C++ that is undefined. It takes a listener that removes several and returns false. Dispatches more than 32 deep use up the frame's command budget."

        Dangling "dangling-listener" Choice "A dispatch that would call a destroyed scene is stopped"
        "Destroying an object does not disconnect it, and in C++ the call is undefined."

        SceneListeners "scene-listeners" Source "A scene connects on entering and disconnects on leaving"
        "A scene that is pushed twice is two objects, each with listeners of its own. Action states outlive a change, so a new scene can get Held and Released with no Pressed."

        CoveredScenes "covered-scenes" Source "A covered scene still hears signals"
        "A menu blocks only the actions and states that it listens to and handles."

        ScenePolls "scene-polls" Source "Only the top scene polls"
        "It does so after the signals, and no listener can block it. A poll for Held asks whether the action is down, so it is met in the press's frame too."

        SceneRequests "scene-requests" Source "The frame's last request changes the stack, after the polls"
        "One made while a scene is entering is lost. Replace removes every scene, top first. A new scene first hears input in the next frame."

        Quit "quit" Source "Quit is an event that nothing can intercept"
        "Closing the window triggers it, and popping the last scene queues it. The frame runs to its end, and then the scenes are cleaned up, top first."

        MouseCache "mouse-cache" Source "The logical mouse position is converted once for each mouse event"
        "Listeners run after all events, so they read the frame's last position and not the click's. A resize leaves it stale. The logical area is letterboxed, and positions outside it are not clamped."
    }

    "The character and its pose" {
        Drive "drive" Choice "An action moves the character through the pawn's bind"
        "The pawn hears each action that the character or a pose input names, on Triggered, with a bind of its own if it lacks one. So possession and Block Input apply. With no pawn, the action is read directly. Either way it has fired."

        PosePhases "pose-phases" Source "A graph initializes, caches bones, updates and evaluates"
        "The first two reach every node. Update runs in each frame: it reads values, moves clocks and hands weights down. Evaluate hands poses up, and Keytrace runs it only for the frame on show."

        PoseWeights "pose-weights" Source "A node's weight is the product of the shares above it"
        "The output has 1. A weight above 0.00001 is relevant, and one within that of 1 is full. Weights do not scale poses: each node blends by its own alpha."

        PoseClocks "pose-clocks" Inferred "A clip runs whenever it is updated, even at weight 0"
        "One that is not updated stands still, and later resumes where it stopped. The clips of a blend space share one phase."

        TwoWayBlend "two-way-blend" Source "At a full alpha, the engine's blend leaves A alone"
        "The simple blend still updates A, at weight 0, and evaluates it. The pose is the same, but A's clock runs on. Rotations are blended along the shorter arc and normalized, which is not slerp."

        AddDifference "add-difference" Source "An additive is target minus source, added on the left of the base"
        "The engine's pair gives the base the whole weight, and the other two the clamped alpha. The simple node gives the base 1 minus alpha, and the other two their own alphas, which only switch the difference on or off. It adds with the unclamped alpha: above 1, translations overshoot and small rotations vanish."

        BlendSpace "blend-space" Inferred "A blend space weighs the samples around its input"
        "One axis uses the two neighbours, and two axes the corners of a Delaunay triangle. An input outside uses the nearest point on an edge. Samples that share a circle fan out from the earliest, which is our own choice."

        LayeredBlend "layered-blend" Source "Each bone blends from the base to the last layer that covers it"
        "A filter reaches full weight over as many levels as its depth, and a negative depth cuts a branch out. The base keeps the whole update weight."

        BlendByBool "blend-by-bool" Source "A blend by bool fades over the incoming pose's time"
        "The time is cut by the weight that the incoming pose already has, so turning back halfway takes half as long. The first update snaps."
    }
}
