import type { Question } from '@dcdl/protocol';
import { STARTER_BANK } from '@dcdl/rules';
import { Injectable } from '@nestjs/common';

@Injectable()
export class Bank {
  unused(): readonly Question[] {
    return STARTER_BANK;
  }
}
