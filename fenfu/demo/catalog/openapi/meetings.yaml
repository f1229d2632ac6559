openapi: 3.1.0
info: {title: Meeting rooms, version: "1"}
paths:
  /meetings:
    get:
      operationId: listMeetings
      parameters:
        - {name: day, in: query, required: true, schema: {type: string, format: date}}
      responses:
        "200": {description: That day's meetings.}
    post:
      operationId: bookMeeting
      parameters:
        - {name: Idempotency-Key, in: header, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Booking"}
      responses:
        "201": {description: The meeting with its number and room.}
        "409": {description: No such room is free.}
components:
  schemas:
    Booking:
      type: object
      required: [title, start, minutes, organiser]
      additionalProperties: false
      properties:
        title: {type: string, maxLength: 80}
        start: {type: string, format: date-time}
        minutes: {type: integer, minimum: 5, maximum: 480}
        organiser: {type: string}
        attendees: {type: array, maxItems: 20, items: {type: string}}
        room: {type: string, enum: [A, B, C]}
        customer: {type: string}
