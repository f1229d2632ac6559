# The demo's tool. `fenfu demo` serves it on the loopback interface.
tools:
  meetings:
    names: [会议室系统, the room system]
    openapi: meetings.yaml
    operators: [role:it]
    actions:
      book:
        operation: bookMeeting
        names: [预订会议, book a meeting]
        phrases: [订...会议室, 订...会议, 订...会, 约...会议, 约...会, 约...开会, 约...开个会, 安排...会议,
                  book ... meeting, book ... room, schedule ... meeting, set up ... meeting]
        fillers: [预, 开, 开会, 会议室, room]
        who: {staff: []}
        risk: 1
        parameters:
          start: {type: datetime, names: [时间, time]}
          length: {type: duration, names: [时长, length], default: 60}
          attendees: {type: person, many: true, optional: true, names: [参会人, attendees], cues: [叫上, 邀请, 参加, invite]}
          customer: {type: record, entity: customers, optional: true, names: [客户, customer]}
          title: {names: [主题, subject], cues: [关于, 讨论, 聊, about, to discuss], optional: true}
          room:
            type: choice
            optional: true
            names: [会议室, room]
            codes: {A: [黄山厅, 黄山, Huangshan], B: [泰山厅, 泰山, Taishan], C: [华山厅, 华山, Huashan]}
        request:
          body:
            title: "{{ title or me.name }}"
            start: "{{ start }}"
            minutes: "{{ length }}"
            organiser: "{{ me.name }}"
            attendees: "{{ attendees | map(attribute='name') }}"
            customer: "{{ customer.name }}"
            room: "{{ room }}"
        shows:
          fields: {number: [预订号, booking], room: [已订会议室, room booked]}

      list:
        operation: listMeetings
        names: [会议安排, meetings]
        phrases: [有哪些会议, 有哪些会, 有什么会议, 有什么会, 会议安排, what meetings, which meetings, list ... meetings]
        fillers: [are, there, booked, do we have]
        who: {staff: []}
        read_only: true
        public: true
        parameters:
          day: {type: date, names: [日期, day], default: today}
        request:
          query: {day: "{{ day }}"}
        shows:
          at: meetings
          fields: {start: [开始, start], minutes: [分钟, minutes], room: [会议室, room], organiser: [预订人, booked by], title: [主题, subject]}
