package sim

// Inspected is one object's whole state, for an operator.
type Inspected struct {
	ID   ID     `json:"id"`
	Kind string `json:"kind"`
	Team int    `json:"team"`
	Seat int    `json:"seat"`
	// Fields are named component.field, and are in the engine's own units.
	Fields map[string]int64 `json:"fields"`
}

// Inspect returns every object, hidden or not, in order of slot.
func (w *World) Inspect() (objects []Inspected) {
	for slot, o := range w.objects[:w.used] {
		if !o.live {
			continue
		}
		fields := map[string]int64{}
		for _, part := range w.kinds[o.kind].parts {
			c := &w.rules.components[part]
			states := w.states[part]
			for i, name := range c.layout.names {
				fields[c.definition.Name+"."+name] = states.at(slot).get(&c.layout.columns[i])
			}
		}
		objects = append(objects, Inspected{o.id, w.rules.book.Kinds[o.kind].Name, int(o.party.Team), int(o.party.Seat), fields})
	}
	return objects
}
