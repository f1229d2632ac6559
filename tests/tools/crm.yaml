tools:
  crm:
    names: [外部CRM, the CRM]
    openapi: crm.json
    rate: 1000/second
    operators: [person:fengtao]
    actions:
      add_lead:
        operation: createLead
        names: [同步线索, send to the CRM]
        phrases: [同步到CRM, send ... to the CRM]
        who: {rep: [superior], director: []}
        rows: leads
        parameters:
          priority: {type: choice, names: [优先级, priority], codes: {high: [高, high], low: [低, low]}, default: low}
        request:
          body:
            ref: "lead-{{ row.id }}"
            name: "{{ row.name }}"
            phone: "{{ row.phone }}"
            owner: "{{ row.owner_id.name }}"
            priority: "{{ priority }}"
      add_note:
        operation: POST /accounts/{id}/notes
        names: [写备注, add a note]
        phrases: [写...备注, add a note]
        who: {rep: [], director: []}
        risk: 3
        parameters:
          account: {type: record, entity: customers, names: [客户, customer], cues: [给, to]}
          text: {names: [内容, text]}
          seats: {type: integer, names: [席位, seats], optional: true}
        request:
          path: {id: "{{ account.id }}"}
          body: {text: "{{ text }}", seats: "{{ seats }}"}
        shows:
          fields: {id: [编号, number]}
      search:
        operation: searchLeads
        names: [搜索CRM, search the CRM]
        phrases: [搜索CRM, search the CRM]
        who: {staff: []}
        read_only: true
        parameters:
          term: {names: [关键词, term]}
        request:
          query: {q: "{{ term }}"}
        shows: {at: items}
