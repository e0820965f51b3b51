package sim

// Inspected is one object's whole state, as shown to an operator.
type Inspected struct {
	ID   ID     `json:"id"`
	Kind string `json:"kind"`
	Team int    `json:"team"`
	Seat int    `json:"seat"`
	// Fields are keyed as "component.field". Their values are in the engine's integer units.
	Fields map[string]int64 `json:"fields"`
}

// Inspect returns every object, hidden or not, in order of slot.
func (w *World) Inspect() (objects []Inspected) {
	for slot, o := range w.objects[:w.slotsUsed] {
		if !o.live {
			continue
		}
		fields := map[string]int64{}
		for _, component := range w.kinds[o.kind].components {
			c := &w.rules.components[component]
			states := w.componentStates[component]
			for i, name := range c.layout.names {
				fields[c.definition.Name+"."+name] = states.at(slot).get(&c.layout.columns[i])
			}
		}
		objects = append(objects, Inspected{
			ID:     o.id,
			Kind:   w.rules.parsed.Kinds[o.kind].Name,
			Team:   int(o.party.Team),
			Seat:   int(o.party.Seat),
			Fields: fields,
		})
	}
	return objects
}
