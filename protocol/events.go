package protocol

// writeEvents writes nothing for no events.
func writeEvents(w *bitWriter, signals []Signal, events []Event, tick uint32) {
	if len(events) == 0 {
		return
	}
	for _, event := range events {
		w.more()
		w.unsigned(uint32(event.Kind), 0)
		fields := signals[event.Kind].Fields
		for i := range fields {
			fields[i].write(w, event.Values[i], tick)
		}
	}
	w.end()
}

// eventList holds one tick's decoded events, with their values in one array.
type eventList struct {
	events []Event
	values []int32
}

func (l *eventList) read(r *bitReader, signals []Signal, tick uint32) {
	l.events, l.values = l.events[:0], l.values[:0]
	for r.more() {
		kind := r.index(len(signals))
		if r.failed {
			return
		}
		start, fields := len(l.values), signals[kind].Fields
		for i := range fields {
			l.values = append(l.values, fields[i].read(r, tick))
		}
		end := len(l.values)
		l.events = append(l.events, Event{Kind: kind, Values: l.values[start:end:end]})
	}
}
